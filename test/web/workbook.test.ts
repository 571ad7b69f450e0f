import { expect } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { browserTest, openPage, serve } from "./support.ts";

browserTest("the workshop reads a workbook", async () => {
  const { url } = await serve("automatown");
  const page = await openPage(`${url}#/automatown/workshop`);
  await page.locator('.workshop[data-settled="true"]').waitFor();
  await page.getByRole("tab", { name: /Import/ }).click();
  const buffer = await writeExcelFile([
    ["Name", "Copies"],
    ["Rust Bucket", 7],
  ]).toBuffer();
  await page
    .getByRole("tabpanel")
    .locator("input[type=file]")
    .setInputFiles({ name: "a.xlsx", mimeType: "", buffer });
  await expect
    .poll(() => page.getByRole("tabpanel").textContent(), { timeout: 30_000 })
    .toContain("Changed: Rust Bucket");
});
