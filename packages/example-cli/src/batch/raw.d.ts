/** The bundler replaces the import of a Python file with its text. */
declare module "*.py?raw" {
  const text: string;
  export default text;
}
