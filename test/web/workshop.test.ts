import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { parse } from "yaml";
import { workshop } from "../support/cli.ts";
import { CROW } from "./support-game.ts";
import { browserTest, DESKTOP, expectAccessible, openPage, PHONE, serve } from "./support.ts";

/** Each criterion picks another scout, and the automa wins only by hiring the fastest. */
const SCOUTS = `
game:
  name: Scouts
  players: 2
  play: |
    as last of players, hire
    as first of players, rest or wave
    as each of players, if my pace = 9, win "the fastest scout"
    as first of players, win "a slow rival"
kinds:
  player: { fields: { pace: number } }
  scout: { starts_in: camp, fields: { strength: number, speed: number, price: number } }
zones:
  camp: { holds: scout }
cards:
  ada: { kind: scout, name: Ada, strength: 9, speed: 1, price: 5 }
  ben: { kind: scout, name: Ben, strength: 1, speed: 9, price: 5 }
  cal: { kind: scout, name: Cal, strength: 2, speed: 2, price: 1 }
actions:
  hire: { for: scout in camp, label: "Hire {scout}", does: set my pace to speed of scout }
  rest: { label: Rest, does: set my pace to 0 }
  wave: { label: Wave, does: set my pace to 1 }
automas:
  rival: { name: Rival, answers: { hire: recruit } }
priorities:
  recruit:
    among: scout
    by: [highest strength, lowest price, highest speed]
`;

async function open(game: string, options: object = DESKTOP) {
  const { url } = await serve(
    game === "scouts" ? workshop({ "scouts.yaml": SCOUTS }).pathOf("scouts.yaml") : game,
  );
  const page = await openPage(`${url}#/${game}/workshop`, options);
  await settled(page);
  return page;
}

const settled = (page: Page) => page.locator('.workshop[data-settled="true"]').waitFor();
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const editor = (page: Page) => page.getByRole("textbox", { name: "The mod’s text" });
const poll = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 30_000 });
const criteria = (page: Page) => poll(() => page.locator(".ws-criterion strong").allTextContents());
const file = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});

async function download(page: Page, name = "Download the mod") {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}
const modText = async (page: Page) => (await download(page)).bytes.toString();

async function middleOf(page: Page, name: string) {
  const { x, y, width, height } = (await button(page, name).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Plays the mod at the table, and comes back with the scout that the automa hired. */
async function hired(page: Page, isUnderWay: boolean) {
  await button(page, "Play it at the table").click();
  if (isUnderWay) await page.getByRole("button", { name: /present rules/ }).click();
  await button(page, "Start the game").click();
  const line = await page
    .getByText(/Hire \w+/)
    .first()
    .textContent();
  await page.locator('.table[data-saved="true"]').waitFor();
  await page.getByRole("link", { name: "Workshop" }).click();
  return /Hire (\w+)/.exec(line!)![1];
}

browserTest("a list reordered by mouse or by keyboard changes the automa's decision", async () => {
  const page = await open("scouts");
  expect(await hired(page, false)).toBe("Ada");

  const [from, to] = [
    await middleOf(page, "Move Highest speed"),
    await middleOf(page, "Move Highest strength"),
  ];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y - 5, { steps: 4 });
  await page.mouse.up();
  expect(parse(await modText(page)).priorities).toEqual({
    recruit: { by: { edit: [{ move: "highest speed", before: "highest strength" }] } },
  });
  expect(await hired(page, true)).toBe("Ben");

  await button(page, "Move Lowest price").focus();
  await page.keyboard.press("ArrowUp");
  await page.getByText("Lowest price is now 2 of 3.").waitFor({ state: "attached" });
  await page.keyboard.press("ArrowUp");
  await criteria(page).toEqual(["Lowest price", "Highest speed", "Highest strength"]);
  await expectAccessible(page);
  expect(await hired(page, true)).toBe("Cal");
});

browserTest("on a phone, criteria are dragged by a finger, switched off, added and undone", async () => {
  const page = await open("scouts", PHONE);
  await button(page, "Recruit").click();
  const [from, to] = [
    await middleOf(page, "Move Highest strength"),
    await middleOf(page, "Move Lowest price"),
  ];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const y of [from.y + 20, to.y])
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...to, y }] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await criteria(page).toEqual(["Lowest price", "Highest strength", "Highest speed"]);
  await button(page, "Undo").click();

  await page.getByRole("switch", { name: "Lowest price" }).click();
  await button(page, "Add a criterion").click();
  const rule = page.getByRole("textbox", { name: "Rule" });
  await rule.fill("lowest sped");
  await page.getByText('Did you mean "speed"?').waitFor();
  await rule.fill("lowest ");
  await rule.pressSequentially("sp");
  await page.getByRole("option", { name: /^speed/ }).click();
  await page.getByLabel("In words").fill("<b>Slowest</b>");
  await expectAccessible(page);
  await button(page, "Add").click();
  await criteria(page).toEqual(["Highest strength", "Lowest price", "Highest speed", "<b>Slowest</b>"]);
  await expectAccessible(page);
  expect(parse(await modText(page)).priorities.recruit.by.edit).toEqual([
    { drop: "lowest price" },
    { insert: { rule: "lowest speed", words: "<b>Slowest</b>" } },
  ]);
});

browserTest("a card and a spot made in the form are a mod that the command line accepts", async () => {
  const page = await open("automatown");
  await tab(page, "Cards");
  const create = async (name: string, kind: string) => {
    await button(page, "New card").click();
    await page.getByRole("dialog").getByLabel("Name").fill(name);
    await page.getByRole("dialog").getByLabel("Kind").selectOption(kind);
    await button(page, "Create").click();
    await page.getByRole("heading", { name }).waitFor();
  };
  await create("Tin Héro: <i>", "blueprint");
  await page.locator('input[aria-invalid="true"], select[aria-invalid="true"]').first().waitFor();
  for (const part of ["low_head", "low_head", "high_feet"]) await page.getByLabel("Cost").selectOption(part);
  await page.getByLabel("Strength").fill("2");
  const ability = page.getByRole("textbox", { name: "Ability" });
  await ability.fill("gain 2 scarp");
  await page.locator(".ws-field", { has: ability }).getByText('Did you mean "scrap"?').waitFor();
  await expectAccessible(page);
  await ability.fill("gain 2 scrap");
  await page.getByRole("region", { name: "Preview" }).getByText("Gain 2 scrap.").waitFor();
  const face = await page.getByAltText("The printed card").first().getAttribute("src");
  expect(decodeURIComponent(face!)).toContain("Tin Héro");

  await create("Old Mill", "spot");
  await button(page, "Add 3 tiers").click();
  for (const tier of [1, 2, 3])
    await page
      .getByRole("group", { name: `Tier ${tier}` })
      .getByRole("textbox")
      .fill(`gain ${tier} scrap`);
  await button(page, "Move tier 3 up").click();

  const { name, bytes } = await download(page);
  expect(parse(bytes.toString())).toEqual({
    mod: { name: "My mod", for: "automatown" },
    cards: {
      tin_hero_i: {
        kind: "blueprint",
        name: "Tin Héro: <i>",
        cost: "2 low_head + 1 high_feet",
        strength: 2,
        ability: "gain 2 scrap",
      },
    },
    spots: { old_mill: { name: "Old Mill", tiers: ["gain 1 scrap", "gain 3 scrap", "gain 2 scrap"] } },
  });
  expect(workshop({ [name]: bytes }).run(`check automatown --mod ${name}`).status).toBe(0);
});

browserTest("a criterion in words alone reaches the companion", async () => {
  const { url } = await serve(workshop({ "crow.yaml": CROW }).pathOf("crow.yaml"));
  const page = await openPage(`${url}#/crow/workshop`);
  await button(page, "Add a criterion").click();
  await page.keyboard.type("The shiniest");
  await page.getByLabel("Place in the list").selectOption({ label: "1" });
  await button(page, "Add").click();
  await button(page, "Guide it in the companion").click();
  await button(page, "Start").click();
  await button(page, "Its turn").click();
  await poll(() => page.getByRole("region", { name: "This step" }).innerText()).toMatch(
    /The shiniest[^]*The most points/,
  );
});

browserTest("a scripted card shows its script, joins a deck, and leaves it when removed", async () => {
  const page = await open("scouts");
  await tab(page, "Text");
  await editor(page).fill(`mod: { name: Decked, for: scouts }
zones: { tent: { per: player, holds: scout } }
scripts: { "07": { kind: scout, speed: 6 } }
cards: { dee: { kind: scout, name: Dee, script: "07" } }
decks: { band: { name: Band, cards: { tent: { ada: 1 } } } }
`);
  await tab(page, "Cards");
  expect(await page.getByLabel("Speed").inputValue()).toBe("6");
  await page.getByLabel("Speed").fill("7");
  await page.getByLabel("Band: tent").fill("2");
  expect(parse(await modText(page))).toMatchObject({
    cards: { dee: { script: "07", speed: 7 } },
    decks: { band: { cards: { tent: { ada: 1, dee: 2 } } } },
  });
  await button(page, "Remove").click();
  const { cards, decks } = parse(await modText(page));
  expect([cards, decks.band.cards]).toEqual([undefined, { tent: { ada: 1 } }]);
});

browserTest("in a large mod, what was just typed is in the next download", async () => {
  const page = await open("scouts");
  await tab(page, "Text");
  await editor(page).fill(`# ${"long ".repeat(5000)}\nmod: { name: Large, for: scouts }\n`);
  await tab(page, "Cards");
  await page.getByLabel("Name").fill("Ada ");
  await page.keyboard.type("the Bold");
  expect(parse(await modText(page)).cards).toEqual({ ada: { name: "Ada the Bold" } });
});

browserTest("well-formed YAML of the wrong shape breaks no form", async () => {
  const page = await open("automatown");
  for (const text of [
    "cards: [1, 2]\npriorities: 3\ndecks: no",
    "cards: { a: , b: [], c: { kind: [x] } }\npriorities: { goal: { by: 3, then: [] } }",
    "spots: { z: { tiers: [[1], null, { effect: {} }], district: [] } }\npriorities: { goal: { by: [[], null, {}] } }",
    "cards: { a: { kind: blueprint, cost: {}, strength: [] } }\ndecks: { d: { cards: { hand: 3 } } }",
  ]) {
    await tab(page, "Text");
    await editor(page).fill(text);
    await settled(page);
    for (const name of ["Lists", "Cards"]) {
      await tab(page, name);
      await page.getByRole("navigation", { name }).waitFor();
    }
    expect(await modText(page)).toBe(text);
  }
});

browserTest("a broken edit survives a reload, and leaves the running match alone", async () => {
  const page = await open("scouts");
  await hired(page, false);
  await tab(page, "Text");
  const broken = "mod: { name: Half done, for: scouts }\n# Keep me\ncards: [ada: {\n";
  await editor(page).fill(broken);
  await settled(page);
  await page.reload();
  await button(page, "Mods: Half done").waitFor();
  await tab(page, "Lists");
  await button(page, "Mend it in the text").waitFor();
  await button(page, "Play it at the table").click();
  await editor(page).waitFor();
  expect(await modText(page)).toBe(broken);

  await page.getByRole("link", { name: "Table" }).click();
  await button(page, "Rest").click();
  await page.getByText("a slow rival").first().waitFor();
});

browserTest("two tabs follow each other, and when both write at once neither text is lost", async () => {
  const header = "mod: { name: Shared, for: scouts }\n";
  const page = await open("scouts");
  await tab(page, "Text");
  await editor(page).fill(`${header}# one`);
  await settled(page);
  const openAgain = async (hears: boolean) => {
    const other = await page.context().newPage();
    // As if its edit came before the news of the first tab's.
    if (!hears)
      await other.addInitScript(
        "BroadcastChannel = class extends EventTarget { postMessage() {} close() {} }",
      );
    await other.goto(page.url());
    await tab(other, "Text");
    return other;
  };
  const [follower, late] = [await openAgain(true), await openAgain(false)];
  await editor(page).fill(`${header}# two`);
  await follower.getByText("# two").waitFor();
  await editor(late).fill(`${header}# three`);
  await late.getByRole("alert").getByText("Shared (from another tab)").waitFor();
  await settled(late);
  expect(await modText(late)).toBe(`${header}# three`);
  await button(late, "Mods: Shared").click();
  await late
    .getByRole("dialog")
    .getByRole("button", { name: /from another tab/ })
    .click();
  await late.getByText("# two").waitFor();
});

browserTest("the text has colours, completion, diagnostics, hover and definitions", async () => {
  const page = await open("automatown");
  await tab(page, "Text");
  await editor(page).fill(
    "mod: { name: Typed, for: automatown }\ncards:\n  rust_bucket:\n    ability: gain 2 scarp then ",
  );
  await editor(page).pressSequentially("upg");
  await page
    .getByRole("option", { name: /^upgrade/ })
    .first()
    .click();
  await editor(page).pressSequentially(" 1");
  await poll(() => page.locator(".cm-lintRange-error").allTextContents()).toEqual(["scarp"]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "mod.yaml:4:21" }).click();
  await page.keyboard.type("scrap");
  await button(page, "No faults").waitFor();
  await page.keyboard.press("Escape");
  const verb = editor(page).locator(".word-verb", { hasText: "upgrade" });
  await verb.hover();
  await page.locator(".ws-hover").getByText("upgrade").first().waitFor();
  await verb.click({ modifiers: ["ControlOrMeta"] });
  await poll(() => page.getByLabel("The game, to read: file").inputValue()).toMatch(/verbs\.yaml$/);

  await tab(page, "Cards");
  await poll(() => page.getByRole("textbox", { name: "Ability" }).textContent()).toBe(
    "gain 2 scrap then upgrade 1",
  );
});

browserTest("a spreadsheet is imported, and the mod leaves and returns as a zip", async () => {
  const page = await open("scouts");
  await tab(page, "Import");
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles(file("recruits.csv", "Name;Strength;Speed\r\nDee;many;4\r\n"));
  await page.getByText("Nothing was imported.").waitFor();
  await page.getByRole("list", { name: "Faults" }).getByText(/row 2/i).waitFor();
  await picker.setInputFiles(file("recruits.csv", "Name;Strength;Speed\r\nDee;3;4\r\n"));
  await page.locator(".ws-report").waitFor();
  await expectAccessible(page);
  expect((await download(page, "CSV")).bytes.toString()).toContain("dee,Dee,scout,3,4");

  await tab(page, "Cards");
  await page.getByLabel("Speed").fill("8");
  await tab(page, "Import");
  await picker.setInputFiles(file("recruits.csv", "Name;Strength;Speed\r\nDee;3;4\r\n"));
  await page.getByText(/would overwrite .*: recruits\.yaml\.$/).waitFor();
  await button(page, "Overwrite").click();
  await page.locator(".ws-report").waitFor();

  const { name, bytes } = await download(page);
  const files = unzipSync(bytes);
  expect(Object.keys(files)).toEqual(["my-mod/mod.yaml", "my-mod/recruits.yaml"]);
  expect(parse(strFromU8(files["my-mod/recruits.yaml"]!)).cards.dee).toMatchObject({ strength: 3, speed: 4 });
  expect(
    workshop({ ...files, "scouts.yaml": SCOUTS }).run("check scouts.yaml --mod my-mod").stdout,
  ).toContain("4 cards");

  await button(page, "Mods: My mod").click();
  page.once("dialog", (question) => void question.dismiss());
  await button(page, "Delete").click();
  page.once("dialog", (question) => void question.accept());
  await button(page, "Delete").click();
  await tab(page, "Cards");
  await button(page, "Ada").waitFor();
  expect(await page.getByRole("button", { name: /Dee/ }).count()).toBe(0);

  await button(page, "Mods: My mod").click();
  for (const [bad, refusal] of [
    [file("cut.zip", bytes.subarray(0, 80)), "cut.zip is damaged"],
    [file("none.zip", zipSync({ "a.txt": strToU8("a") })), "holds no .yaml file"],
    [file("huge.zip", zipSync({ "a.yaml": new Uint8Array(16 * 2 ** 20 + 1) })), "over the limit of 16 MB"],
    [file("old.yaml", Uint8Array.of(0x61, 0xe9)), "not UTF-8"],
  ] as const) {
    await picker.setInputFiles(bad);
    await page.getByRole("alert").getByText(refusal).waitFor();
  }
  await expectAccessible(page);
  await picker.setInputFiles(file(name, bytes));
  await button(page, "Dee added").waitFor();
});

browserTest("a sheet replaces the mod's own version of a card only when asked", async () => {
  const page = await open("scouts");
  await tab(page, "Cards");
  await page.getByLabel("Speed").fill("2");
  await tab(page, "Import");
  for (const [name, speed] of [
    ["sheet.csv", 3],
    ["sheet (1).csv", 4],
  ] as const) {
    await page.locator("input[type=file]").setInputFiles(file(name, `Name,Speed\nAda,${speed}\n`));
    await page.getByText("already has in these: ada.").waitFor();
    await button(page, "Overwrite").click();
    await page.locator(".ws-report").waitFor();
    expect((await download(page, "CSV")).bytes.toString()).toContain(`ada,Ada,scout,9,${speed}`);
  }
  expect(Object.keys(unzipSync((await download(page)).bytes))).toEqual([
    "my-mod/mod.yaml",
    "my-mod/sheet-1.yaml",
  ]);
});

browserTest("a comparison finds a change, and can be stopped", async () => {
  const page = await open("scouts", PHONE);
  await button(page, "Recruit").click();
  await button(page, "Move Highest speed").press("Home");
  await tab(page, "Compare");
  await button(page, "Run the comparison").click();
  const cells = page.locator("tr", { hasText: "Win rate of automa" }).locator("td");
  await cells.first().waitFor();
  // Seated last, in half of the games, it now wins them all. Seated first, nothing changes.
  const [without, withMod] = (await cells.allTextContents()).map(Number.parseFloat);
  expect(withMod! - without!).toBeCloseTo(50);
  await expectAccessible(page);

  const slow = await open("doomtown");
  await tab(slow, "Compare");
  await slow.getByLabel("Pairs of games").selectOption("20000");
  await button(slow, "Run the comparison").click();
  await slow.getByText(/played, .* left/).waitFor();
  await button(slow, "Stop").click();
  const verdict = await slow.getByRole("region", { name: "Verdict" }).textContent();
  expect(verdict).toMatch(/\d pairs of games between/);
  expect(verdict).not.toContain("20,000 pairs");
});
