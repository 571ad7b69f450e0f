import { expect } from "vitest";
import { parse } from "yaml";
import { workshop } from "../support/cli.ts";
import { downloadMod, editor, modText, open, settled, tab } from "./support-workshop.ts";
import { browserTest, button, expectAccessible } from "./support.ts";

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

  const { name, bytes } = await downloadMod(page);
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
