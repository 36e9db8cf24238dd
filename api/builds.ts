/** What the command that starts the API can make, and api/ cannot. */
export interface Builds {
  /** The folder of the built panel. */
  panel: () => Promise<string>;
  /** The agent, as the text of one file. */
  agent: () => Promise<string>;
  /** The agent's own test page, for a kind of printer and the paper of its profile. */
  testPage: (kind: string, paper?: string) => Promise<Buffer>;
}
