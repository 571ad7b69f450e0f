// `npm run bench -- TEXT` keeps to the jobs and scripts whose name, or whose group's, holds that text.
import { execFileSync } from "node:child_process";
import { CHROMIUM } from "../web/support-launch.mjs";
import { GROUPS, measureGroup } from "./measure.mjs";

/** These give sizes and waits rather than rates. */
const SCRIPTS = ["editing", "memory", ...(CHROMIUM ? ["web-companion", "web-table", "web-workshop"] : [])];

const only = process.argv[2] ?? "";
for (const group of GROUPS) await measureGroup(group, group.includes(only) ? "" : only);
for (const script of SCRIPTS.filter((name) => name.includes(only)))
  execFileSync(process.execPath, [`test/bench/${script}.mjs`], { stdio: "inherit" });
