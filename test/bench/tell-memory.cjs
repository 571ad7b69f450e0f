// Preloaded with --require, since --import would start the loader of ES modules, which the command does without.
process.on("exit", () => console.error(process.resourceUsage().maxRSS));
