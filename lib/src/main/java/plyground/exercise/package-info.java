/** Checks of answers and of code, and fresh problems to practise on. */
package plyground.exercise;
