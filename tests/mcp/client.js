// Makes calls through the official client, and prints what it was given. Standard input has the plan, as JSON.

import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

/** @type {{command: string, args: string[], env: object, mode: string | object, calls: [string, object][]}} */
const { command, args, env, mode, calls } = JSON.parse(readFileSync(0, "utf8"));

const client = new Client({ name: "official", version: "1" }, { versionNegotiation: { mode } });
const faults = [];
client.onerror = (error) => faults.push(error.message);
await client.connect(new StdioClientTransport({ command, args, env }));

const { tools } = await client.listTools();
const results = [];
for (const [name, input] of calls) {
  results.push(await client.callTool({ name, arguments: input }).catch((error) => ({ code: error.code })));
}
const [era, server, instructions] = [client.getProtocolEra(), client.getServerVersion(), client.getInstructions()];
await client.close();
console.log(JSON.stringify({ era, server, instructions, tools, results, faults }));
