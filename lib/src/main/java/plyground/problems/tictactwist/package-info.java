/** Tic-Tac-Twist: tic-tac-toe in which every cell is worth points. */
package plyground.problems.tictactwist;
