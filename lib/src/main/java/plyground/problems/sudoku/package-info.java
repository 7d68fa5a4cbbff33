/** Sudoku as a local-search problem, and puzzle files. */
package plyground.problems.sudoku;
