/** The bundler puts a Python file's text in place of its import. */
declare module "*.py?raw" {
  const text: string;
  export default text;
}
