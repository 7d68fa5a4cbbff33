/** A small Yahtzee: keep the roll, or reroll. */
package plyground.problems.yahtzee;
