/** The same for every command. A signal gives the shell's usual 128 plus its number. */
export const EXIT = { checkFailed: 1, badInput: 2, hardwareFault: 3, interrupted: 130 } as const;
