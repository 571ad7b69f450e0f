import { Parser } from "htmlparser2";

const BREAKS: ReadonlySet<string> = new Set(["br", "p", "li", "div"]);

/** The words of some HTML, with each picture as its title. */
export function stripHtml(html: string): string {
  let text = "";
  new Parser({
    ontext: (words) => void (text += words),
    onopentag(name, { title, alt }) {
      if (name === "img") text += title ?? alt ?? "";
      else if (BREAKS.has(name)) text += "\n";
    },
    // A bold heading often runs straight into what follows it.
    onclosetag: () => void (text += text.endsWith(":") ? " " : ""),
  }).end(html);
  return text
    .split(/[\r\n]/)
    .map((line) => line.replaceAll(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}
