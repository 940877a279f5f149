export function reportWritten(files: readonly string[]): void {
  console.log(files.length === 0 ? 'Everything was up to date.' : files.map((file) => `wrote ${file}`).join('\n'));
}
