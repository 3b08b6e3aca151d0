// Written by `hookd install`, which may write it again; `hookd uninstall` removes it.
// Adds hookd's note under each search. Where hookd is missing, it does nothing.
import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import process from 'node:process';

const HOOKD = 'hookd';
const CLIENT = 'hook-client';

/**
 * Never rejects: OpenCode would put the error in place of the agent's result.
 * @param {string} program
 * @param {string} verb
 * @param {string} cwd
 * @param {object} payload
 * @returns {Promise<string>} what the program printed, or '' if it failed
 */
async function run(program, verb, cwd, payload) {
  const env = { ...process.env, PATH: `${process.env.PATH}:${homedir()}/.local/bin` };
  try {
    return await new Promise((resolve) => {
      const child = execFile(program, [verb], { cwd, env, timeout: 5000 }, (error, out) =>
        resolve(error ? '' : out.trimEnd()),
      );
      child.stdin?.on('error', () => {}).end(JSON.stringify(payload));
    });
  } catch {
    return '';
  }
}

/** @param {{directory: string}} project */
export const Hookd = async ({ directory }) => {
  const started = run(HOOKD, 'start', directory, {});
  return {
    /**
     * @param {{tool: string}} input
     * @param {{output: string}} output
     */
    'tool.execute.after': async (input, output) => {
      if (input.tool !== 'grep' && input.tool !== 'bash') return;
      await started;
      const note = await run(CLIENT, 'hook', directory, { input, output, directory });
      if (note) output.output += `\n\n${note}`;
    },

    /** @param {{event: {type: string}}} happened */
    event: async ({ event }) => {
      if (event.type === 'session.compacted') await run(CLIENT, 'hook', directory, event);
    },
  };
};
