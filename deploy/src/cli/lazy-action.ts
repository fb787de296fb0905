/** A command's action, from a module that loads only when it runs. That keeps the quick ones quick. */
export const lazyAction =
  <Name extends string>(
    load: () => Promise<Record<NoInfer<Name>, (...values: never[]) => Promise<unknown>>>,
    name: Name,
  ) =>
  async (...values: unknown[]) => {
    // Commander passes the arguments and options that the command declares, in order.
    await (await load())[name](...(values as never[]));
  };
