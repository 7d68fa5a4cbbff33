/** The n-queens problem. */
package plyground.problems.queens;
