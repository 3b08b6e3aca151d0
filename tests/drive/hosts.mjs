// How to start each client once, without a login, against the mock.
/** @import { Call } from './mock.mjs' */

/**
 * @typedef {object} Launch
 * @property {string[]} args
 * @property {Record<string, string>} env
 * @property {Record<string, string | object>} [files] to write under the scratch HOME
 * @property {(command: string) => Call} shell the call that runs a shell command
 * @property {(pattern: string) => Call} [search] the call to the client's own search tool
 */

const KEY = 'dummy-key';
const MODEL = 'mock-model';

/** @type {Record<string, (run: {url: string, prompt: string, repo: string, sandbox: boolean}) => Launch>} */
export const HOSTS = {
  claude: ({ url, prompt }) => ({
    // It has no Grep tool unless that is named here.
    args: ['-p', prompt, '--permission-mode', 'acceptEdits', '--allowedTools', 'Bash', 'Grep'],
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
    shell: (command) => ({ tool: 'Bash', input: { command } }),
    search: (pattern) => ({ tool: 'Grep', input: { pattern } }),
  }),

  codex: ({ url, prompt, repo, sandbox }) => ({
    args: ['exec', '--skip-git-repo-check', ...(sandbox ? [] : ['-s', 'danger-full-access']), '--dangerously-bypass-hook-trust', prompt],
    env: { MOCK_API_KEY: KEY },
    files: {
      '.codex/config.toml': [
        'model_provider = "mock"',
        '[model_providers.mock]',
        'name = "mock"',
        `base_url = "${url}/v1"`,
        'env_key = "MOCK_API_KEY"',
        'wire_api = "responses"',
        '[analytics]',
        'enabled = false',
        `[projects.${JSON.stringify(repo)}]`,
        'trust_level = "trusted"',
        '',
      ].join('\n'),
    },
    // Its default model reaches the shell only from inside a script.
    shell: (cmd) => ({ tool: 'exec', input: `text((await tools.exec_command(${JSON.stringify({ cmd })})).output)` }),
  }),

  gemini: ({ url, prompt, repo }) => ({
    args: ['-p', prompt, '-m', 'gemini-2.5-pro', '--approval-mode', 'yolo'],
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY },
    files: {
      '.gemini/settings.json': {
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
      },
      '.gemini/trustedFolders.json': { [repo]: 'TRUST_FOLDER' },
    },
    shell: (command) => ({ tool: 'run_shell_command', input: { command } }),
    search: (pattern) => ({ tool: 'grep_search', input: { pattern } }),
  }),

  opencode: ({ url, prompt }) => ({
    args: ['run', prompt],
    env: { OPENCODE_DISABLE_MODELS_FETCH: '1', OPENCODE_DISABLE_AUTOUPDATE: '1', OPENCODE_DISABLE_LSP_DOWNLOAD: '1' },
    files: {
      '.config/opencode/opencode.json': {
        model: `mock/${MODEL}`,
        provider: {
          mock: { npm: '@ai-sdk/openai-compatible', options: { baseURL: `${url}/v1`, apiKey: KEY }, models: { [MODEL]: {} } },
        },
      },
      // OpenCode runs an npm install before it loads plugins; with no network, make that fail at once.
      '.npmrc': 'offline=true\nfetch-retries=0\n',
    },
    shell: (command) => ({ tool: 'bash', input: { command, description: 'run' } }),
    search: (pattern) => ({ tool: 'grep', input: { pattern } }),
  }),

  copilot: ({ url, prompt, repo }) => ({
    args: ['-p', prompt, '--allow-all-tools'],
    env: {
      COPILOT_OFFLINE: 'true', COPILOT_PROVIDER_BASE_URL: `${url}/v1`, COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_MODEL: MODEL,
    },
    files: { '.copilot/config.json': { trustedFolders: [repo] } },
    shell: (command) => ({ tool: 'bash', input: { command, description: 'run' } }),
    search: (pattern) => ({ tool: 'grep', input: { pattern } }),
  }),

  qwen: ({ url, prompt }) => ({
    args: ['-p', prompt, '--approval-mode', 'yolo'],
    env: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: KEY, OPENAI_MODEL: MODEL },
    files: {
      '.qwen/settings.json': {
        security: { auth: { selectedType: 'openai' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
      },
    },
    shell: (command) => ({ tool: 'run_shell_command', input: { command, is_background: false } }),
    search: (pattern) => ({ tool: 'grep_search', input: { pattern } }),
  }),
};
