// Runs before any other module is parsed, so it uses only syntax that an old Node accepts.
const MIN_NODE_VERSION = 26;

if (parseInt(process.versions.node) < MIN_NODE_VERSION) {
  console.error(
    `Cloud Paper requires Node ${MIN_NODE_VERSION} or later, but ${process.execPath} is ${process.version}. Install it from https://nodejs.org.`,
  );
  process.exit(1);
}
