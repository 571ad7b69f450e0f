import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { BlockList, isIPv6, type AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import sirv from "sirv";
import { InputError } from "../../index.ts";
import { print } from "../terminal.ts";
import { watchContent } from "../watch-content.ts";
import { findApp } from "./find-app.ts";
import type { Library, Volume } from "./library.ts";

export interface Listening {
  readonly port: number;
  readonly host: string;
  readonly open?: boolean;
}

/** The page carries its own security policy, which cannot say who may frame it. */
const HEADERS = new Map([
  ["Content-Security-Policy", "frame-ancestors 'none'"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
  ["Cache-Control", "no-cache"],
]);

const CHANGE = "data: change\n\n";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export async function serve(library: Library, { port, host, open }: Listening): Promise<void> {
  const app = sirv(findApp(), { dev: true, etag: true });
  const listeners = new Set<ServerResponse>();
  const server = createServer().listen(port, host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === "EADDRINUSE"
        ? `Port ${port} is in use, perhaps by another Cogwright. Stop that, or pick another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${error.message}`,
    );
  });
  const address = server.address() as AddressInfo;
  const isPrivate = isLoopback(address.address);

  server.on("request", (request, response) => {
    const [path] = request.url!.slice(1).split("?");
    const json = library.files(true).get(path!);
    response.setHeaders(HEADERS);
    if (isPrivate && !isAddressedHere(request, host))
      response.writeHead(403).end("Cogwright answers only to localhost. Use --host to let others in.\n");
    else if (request.method !== "GET" && request.method !== "HEAD")
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (json) response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(json));
    else if (path === "changes") {
      // The first message makes up for whatever changed while the page was not listening.
      response.writeHead(200, { "Content-Type": "text/event-stream" }).write(CHANGE);
      listeners.add(response.on("close", () => listeners.delete(response)));
    } else {
      // sirv throws on a range that runs backwards, and nothing here is large enough to need one.
      delete request.headers.range;
      app(request, response);
    }
  });

  const reload = async (volume: Volume): Promise<void> => {
    await library.reread(volume);
    print([`Reloaded ${volume.id}.`]);
    reportFaults(volume);
    for (const listener of listeners) listener.write(CHANGE);
  };
  const { mods = [] } = library.given;
  await Promise.all(
    library.volumes.map((volume) => watchContent([volume.location, ...mods], () => reload(volume))),
  );
  library.volumes.forEach(reportFaults);
  const [url, ...others] = urlsOf(address);
  print([
    ["Cogwright is at ", ["bold", url!]],
    ...others.map((other) => `and, from other devices, at ${other}`),
    ...(isPrivate ? [] : ["Anyone on the network can read the games that it serves."]),
    [["dim", "Ctrl+C stops it."]],
  ]);
  // With no browser to open, the address above still serves.
  if (open) (await (await import("open")).default(url!)).on("error", () => undefined);
}

function reportFaults({ packed: { faults } }: Volume): void {
  if (faults) print([faults.message, ""], process.stderr);
}

function isLoopback(address: string): boolean {
  return LOOPBACK.check(address, isIPv6(address) ? "ipv6" : "ipv4");
}

/** Any web page can point a name of its own at this computer, and then read what is served under it. */
function isAddressedHere({ headers }: IncomingMessage, host: string): boolean {
  const name = (headers.host ?? "").toLowerCase().replace(/:\d+$/, "");
  return name === "localhost" || name === host.toLowerCase() || isLoopback(name.replace(/^\[(.*)]$/, "$1"));
}

function urlsOf({ address, port }: AddressInfo): string[] {
  const outward = (): string[] =>
    Object.values(networkInterfaces())
      .flatMap((each) => each ?? [])
      .flatMap((each) => (each.family === "IPv4" && !each.internal ? each.address : []));
  const hosts = ["0.0.0.0", "::"].includes(address) ? ["127.0.0.1", ...outward()] : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}
