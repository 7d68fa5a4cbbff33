package plyground.exercise.internal.credit;

/**
 * One line of a mark sheet.
 *
 * @param subject what it is about, such as a node
 * @param weight how many items it stands for. A subtree that is left out stands for all its nodes
 */
public record Item<K>(K subject, Mark mark, double weight) {}
