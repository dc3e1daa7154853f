/** A command for the user to paste, with each word quoted as this platform's shell needs. */
export function commandLine(words: readonly string[], platform = process.platform): string {
  return words.map(platform === 'win32' ? windowsWord : posixWord).join(' ');
}

function posixWord(word: string): string {
  return /^[\w./=:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** cmd.exe has no single quotes. It and PowerShell both read `""` as a quote within quotes. */
function windowsWord(word: string): string {
  return /^[\w./\\=:-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
}
