/** Pictures, plots, tables and the stepper. */
package plyground.view;
