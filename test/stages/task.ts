/** A Jest test whose failure ends with what to do about it. */
export function task(title: string, whatToDo: string, check: () => void): void {
  test(title, () => {
    try {
      check();
    } catch (thrown) {
      const error = thrown as Error;
      // Only a failed `expect` has a matcherResult. Any other error came from the game's code.
      const first =
        'matcherResult' in error ? '' : `Mend the error "${error.message.split('\n')[0]}". `;
      const message = `${error.message}\n\nWhat to do: ${first}${whatToDo}`;
      // Jest prints the stack, which begins with a copy of the message.
      error.stack = error.stack?.replace(error.message, () => message);
      error.message = message;
      throw error;
    }
  });
}
