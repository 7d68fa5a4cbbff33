/**
 * Marks a notebook: it runs the cells on JShell, with the student's code behind a gate. It knows no
 * Jupyter. The tools talk to it through {@code Worker}, and nothing here is for a notebook's use.
 */
package plyground.marking;
