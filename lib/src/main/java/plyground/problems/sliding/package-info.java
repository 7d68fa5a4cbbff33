/** The 8-puzzle, and sliding puzzles of other sizes. */
package plyground.problems.sliding;
