declare module "minesweeper" {
  interface Board {
    openCell(x: number, y: number): void;
    grid(): unknown;
  }
  const minesweeper: {
    Board: new (mines: number[][]) => Board;
    generateMineArray(options: { rows: number; cols: number; mines: number }): number[][];
  };
  export default minesweeper;
}
