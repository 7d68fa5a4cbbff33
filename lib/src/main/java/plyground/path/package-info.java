/** Searching for paths: the problems, the searches from breadth-first to A*, and heuristics. */
package plyground.path;
