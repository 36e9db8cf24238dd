import { outputOf } from './programs.ts';

/**
 * The command that runs a script in the PowerShell that comes with Windows. The script finds its
 * input in `$in`. That travels in the environment, so no name can be taken for code.
 */
export function powershellCommand(script: string, input: object) {
  const wrapped = `
    $ErrorActionPreference = 'Stop'
    $ProgressPreference = 'SilentlyContinue'
    [Console]::OutputEncoding = New-Object Text.UTF8Encoding $false
    $in = $env:CLOUDPAPER_INPUT | ConvertFrom-Json
    try { ${script} } catch { [Console]::Error.WriteLine($_.Exception.Message); exit 1 }`;
  const encoded = Buffer.from(wrapped, 'utf16le').toString('base64');
  return {
    program: 'powershell.exe',
    args: ['-NoProfile', '-NonInteractive', '-EncodedCommand', encoded],
    env: { ...process.env, CLOUDPAPER_INPUT: JSON.stringify(input) },
  };
}

export function powershell(script: string, input: object, timeoutMs?: number): Promise<string> {
  const { program, args, env } = powershellCommand(script, input);
  return outputOf(program, args, { env, timeoutMs });
}
