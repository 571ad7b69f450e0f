const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const [command, ...args] = workspace.getConfiguration("cogwright").get("command");
  // On Windows, npm installs a command as a batch file, which only a shell can start. The shell looks
  // in its own folder first, so that must not be a stranger's mod.
  const options = { shell: process.platform === "win32" && command === "cogwright", cwd: __dirname };
  const server = { command, args: [...args, "lsp"], options };
  client = new LanguageClient("cogwright", "Cogwright", server, {
    documentSelector: [{ scheme: "file", language: "yaml" }],
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
