/** Connect Earthquake: Connect Four in which the bottom row may fall away. */
package plyground.problems.earthquake;
