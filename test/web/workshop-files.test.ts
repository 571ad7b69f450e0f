import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { parse } from "yaml";
import { workshop } from "../support/cli.ts";
import { downloadMod, hired, modText, open, SCOUTS, tab } from "./support-workshop.ts";
import { browserTest, button, download, expectAccessible, file } from "./support.ts";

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

  const { name, bytes } = await downloadMod(page);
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
  expect(Object.keys(unzipSync((await downloadMod(page)).bytes))).toEqual([
    "my-mod/mod.yaml",
    "my-mod/sheet-1.yaml",
  ]);
});

browserTest("a workbook is imported", async () => {
  const page = await open("scouts");
  await tab(page, "Import");
  const bytes = await writeExcelFile([
    ["Name", "Speed"],
    ["Ada", 7],
  ]).toBuffer();
  await page.locator("input[type=file]").setInputFiles(file("a.xlsx", bytes));
  await page.getByText("Changed: Ada").waitFor();
});

browserTest("a zipped mod opens however its paths are written, without what is no part of it", async () => {
  const page = await open("scouts");
  await button(page, "Mods: My mod").click();
  for (const [i, folder] of ["", "./", "./band/", "band\\"].entries()) {
    const text = `mod: { name: Zip ${i}, for: scouts }\n`;
    const junk = strToU8("[");
    const zip = zipSync({
      [`${folder}mod.yaml`]: strToU8(text),
      [`${folder}.hidden.yaml`]: junk,
      [`${folder}node_modules/a.yaml`]: junk,
      [`${folder}mods/other.yaml`]: junk,
      "__MACOSX/._mod.yaml": junk,
    });
    await page.locator("input[type=file]").setInputFiles(file("band.zip", zip));
    await button(page, `Mods: Zip ${i}`).waitFor();
    expect(await modText(page)).toBe(text);
    await button(page, `Mods: Zip ${i}`).click();
  }
});

browserTest("a mod's scenarios are kept, but take no part in an import, an export or a game", async () => {
  const page = await open("scouts");
  await button(page, "Mods: My mod").click();
  const files = {
    "band/mod.yaml": strToU8("mod: { name: Band, for: scouts }\ncards: { ben: { strength: 10 } }"),
    "band/scenarios/dummy.yaml": strToU8(`
fixtures: { dummy: { kind: scout, name: Dummy } }
verbs: { stage: move dummy to camp }
scenarios: { staged: { given: stage, steps: [{ expect: count of camp = 4 }] } }`),
  };
  await page.locator("input[type=file]").setInputFiles(file("band.zip", zipSync(files)));
  await button(page, "Mods: Band").waitFor();
  await tab(page, "Import");
  await page.locator("input[type=file]").setInputFiles(file("more.csv", "Name,Speed\nDee,3\n"));
  await page.locator(".ws-report").waitFor();
  expect(unzipSync((await downloadMod(page)).bytes)).toMatchObject(files);
  expect((await download(page, "CSV")).bytes.toString()).toContain("ben,Ben,scout,10");
  await tab(page, "Compare");
  await button(page, "Run the comparison").click();
  await page.getByRole("region", { name: "Verdict" }).waitFor();
  expect(await hired(page, false)).toBe("Ben");
});
