"""Finds the doubts about whose work a submission is. Each holds the student's total."""

from collections import defaultdict
from collections.abc import Callable

from plyground_tools.grade.groups import Link, who_is
from plyground_tools.grade.layouts import WITH_STUDENT_IDS, Person, plain_id
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.students import Class, Student


def doubt_authors(students: list[Student], is_linked: Link) -> None:
    """A readme.txt may name authors who are in no group with the student who handed it in."""
    for student in students:
        named = student.authors
        if len(named) > max(1, len(student.group)):
            student.doubts.append(
                f"The readme.txt names several authors: {', '.join(map(str, named))}."
                " Without --groups, only the student who handed it in gets the points."
            )
            for other in (
                s for author in named for s in who_is(author, [student], students, is_linked)
            ):
                if other is not student and not is_team(student, other):
                    other.doubts.append(f"{student.person} names this student as an author.")
        elif len(named) == 1 and not student.group:
            fitting = who_is(named[0], [student], students, is_linked)
            if fitting and not any(student is one for one in fitting):
                student.doubts.append(f"The readme.txt names another student, {named[0]}.")


def doubt_variants(
    found: Class, problems: list[Problem], on_roster: Callable[[Student], list[str]]
) -> bool:
    """Says whether each ID could be compared with its uploader's."""
    varied = {problem.name for problem in problems if problem.salt}
    given = {
        s.person: {plain_id(c.student_id) for name, c in s.chosen.items() if name in varied}
        for s in found.students
    }
    own = {s.person: ids_of(s.person) | set(map(plain_id, on_roster(s))) for s in found.students}
    users: dict[str, list[Student]] = defaultdict(list)
    for student in found.students:
        for text in given[student.person] - {""}:
            users[text].append(student)
    fitting = sum(bool(given[person] & own[person]) for person in given)
    is_known = found.layout in WITH_STUDENT_IDS or 2 * fitting >= sum(map(bool, given.values()))
    for student in found.students:
        team = [s for s in found.students if s is student or is_team(student, s)]
        allowed = set().union(*(own[member.person] for member in team))
        ids = given[student.person]
        if "" in ids:
            student.doubts.append("A notebook has no student ID, so its numbers may not be theirs.")
        for text in sorted(ids - {""}):
            if others := [s for s in users[text] if not any(s is member for member in team)]:
                student.doubts.append(f"The ID {text} is also used by {others[0].person}.")
            if text not in allowed and (is_known or on_roster(student) or len(ids - {""}) > 1):
                student.doubts.append(
                    f"The work has the numbers of the ID {text}, which is not theirs."
                )
    return is_known or all(on_roster(s) for s in found.students if given[s.person])


def is_team(one: Student, other: Student) -> bool:
    return bool(one.group) and set(one.group) == set(other.group)


def ids_of(person: Person) -> set[str]:
    return set(map(plain_id, [*person, person.email.partition("@")[0]])) - {""}
