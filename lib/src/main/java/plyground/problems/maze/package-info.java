/** Mazes and grid maps, in which to search for a path. */
package plyground.problems.maze;
