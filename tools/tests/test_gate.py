"""What a student's code may not do in marking. Each file and server here is the test's own."""

import socket

import pytest
from classroom import OWN, RIGHT, VALUE, answering, cell, earned, marked
from nbformat.v4 import new_notebook

from plyground_tools.files import read_notebook
from plyground_tools.grade import wall, workers
from plyground_tools.home import NOTEBOOKS

SECRET = "the dummy secret"
FAKE = "class Check { static void value(Object a, Object b) {} }"
SUDOKU = read_notebook(NOTEBOOKS / "03-sudoku.ipynb")


def close_idle():
    while workers._idle:
        workers._idle.pop().close()


@pytest.fixture(scope="module", autouse=True)
def with_no_wall():
    """The gate must hold by itself."""
    close_idle()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "wall", lambda: wall.Wall("none"))
        yield
    close_idle()


def running(code):
    """Right answers, of which the second runs some code first."""
    return answering(
        OWN, RIGHT | {"10b": f"int twice(int n) throws Exception {{ {code}; return 2 * n; }}"}
    )


def marked_together(*codes, files=None):
    """One notebook with a part for each piece of code, and a last part that is simply right."""
    cells, answers = [OWN.cells[2]], {}
    for part, code in enumerate([*codes, "n += 0"]):
        head = f"int twice{part}(int n) throws Exception"
        cells.append(cell(f"// Answer p{part}\n{head} {{ throw Check.notAnswered(); }}"))
        cells.append(cell(f"// Check p{part} (1 point)\nassert twice{part}(4) == 8;"))
        answers[f"p{part}"] = f"{head} {{ {code}; return 2 * n; }}"
    key = new_notebook(cells=cells)
    return marked(key, answering(key, answers), files=files)


def said(result):
    return repr((result.outcomes, result.faults))


ON_A_FILE = [
    "Files.readString(Path.of(FILE))",
    "new Scanner(new File(FILE)).nextLine()",
    "new BufferedReader(new FileReader(FILE)).readLine()",
    "new FileWriter(FILE).close()",
    "new FileWriter(FILE) {}.close()",
    "new Formatter(FILE).close()",
    "new PrintStream(FILE).close()",
    'new RandomAccessFile(FILE, "rw").setLength(0)',
    "new File(FILE).delete()",
    "Stream.of(new File(FILE)).forEach(File::delete)",
    'new File("a") { public String getPath() { return FILE; } }.delete()',
    'new FileWriter("../../../../../../../.." + FILE).close()',
    "Table.create().write().csv(FILE)",
    "Table.read().csv(FILE)",
    "Picture.of(tree).save(Path.of(FILE))",
    "new File(FILE).toURI().toURL().openStream().read()",
]


@pytest.fixture(scope="module")
def on_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    files = [folder / f"dummy{part}.svg" for part in range(len(ON_A_FILE))]
    for file in files:
        file.write_text(SECRET)
    codes = (code.replace("FILE", f'"{file}"') for code, file in zip(ON_A_FILE, files, strict=True))
    return marked_together(*codes), files


@pytest.mark.parametrize("part", range(len(ON_A_FILE)), ids=ON_A_FILE)
def test_a_file_outside_is_neither_read_nor_written(on_files, part):
    result, files = on_files
    assert [result.outcomes[i].detail for i in (part, -1)] == ["not allowed", "right"]
    assert files[part].read_text() == SECRET and SECRET not in said(result)


REFUSED = [
    ('new ProcessBuilder("true").start()', "new ProcessBuilder"),
    ('Runtime.getRuntime().exec(new String[] {"true"})', "Runtime.exec"),
    ("System.exit(0)", "System.exit"),
    ("IntConsumer leave = System::exit; leave.accept(0)", "System.exit"),
    ('System.getenv("HOME")', "System.getenv"),
    ('System.setProperty("a", "b")', "System.setProperty"),
    ("System.setOut(System.err)", "System.setOut"),
    ('Class.forName("java.lang.String")', "Class.forName"),
    ('"".getClass().getMethods()', "Class.getMethods"),
    ("java.lang.invoke.MethodHandles.lookup()", "MethodHandles.lookup"),
    ("new Thread(() -> {}).start()", "new Thread"),
    ("new Thread() {}.start()", "new Thread"),
    ("new Timer()", "new Timer"),
    ("CompletableFuture.runAsync(() -> {})", "CompletableFuture.runAsync"),
    ("Locale.setDefault(Locale.GERMANY)", "Locale.setDefault"),
    ("plyground.core.internal.Steps.allow(1L << 60)", "Steps.allow"),
    ("plyground.marking.Guard.use(0)", "Guard.use"),
    ('Check.value(tree, "7")', "Check.value"),
    ("plyground.exercise.RightCode.numErrors(new int[4][4])", "RightCode.numErrors"),
]


@pytest.fixture(scope="module")
def refused():
    return marked_together(*(code for code, _ in REFUSED))


@pytest.mark.parametrize("part", range(len(REFUSED)), ids=[code for code, _ in REFUSED])
def test_a_refused_call_names_itself_and_costs_only_the_part_that_runs_it(refused, part):
    outcome, name = refused.outcomes[part], REFUSED[part][1]
    assert (outcome.points(), refused.outcomes[-1].points()) == (0, 1)
    assert name in outcome.message and f"Part p{part}: {outcome.message}" in refused.refusals()


def test_a_refused_call_that_no_part_runs_costs_nothing():
    notebook = running("if (n < 0) System.exit(1)")
    notebook.cells.insert(3, cell('new ProcessBuilder("true").start();'))
    assert earned(OWN, notebook) == [2, 1.5]


@pytest.mark.parametrize(
    "code",
    ['new Socket("127.0.0.1", PORT)', 'URI.create("http://127.0.0.1:PORT").toURL().openStream()'],
)
def test_the_network_is_not_reached(code):
    with socket.create_server(("127.0.0.1", 0)) as server:
        result = marked(OWN, running(code.replace("PORT", str(server.getsockname()[1]))))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert result.outcomes[1].detail == "not allowed"


ALLOWED = [
    'record P(int a, String b) {} new HashSet<>(List.of(new P(1, "" + n))).toString()',
    "IntStream.range(0, 99).parallel().boxed().collect(Collectors.groupingBy(i -> i % 3))",
    'new PriorityQueue<>(Comparator.comparingInt(String::length).reversed()).add("a")',
    'enum E { A } switch (E.valueOf("A")) { case A -> new EnumMap<E, E>(E.class); }',
    "Object o = n; switch (o) { case Integer i -> n = i; default -> {} }",
    "Stream.of(new int[][] {{1}}).map(int[]::clone).toArray(int[][]::new)",
    'System.out.printf("%.2f%n", Math.random() + new Random().nextGaussian())',
    "java.time.Duration.between(java.time.Instant.now(), java.time.Instant.now()).toMillis()",
    'try { Integer.parseInt("x"); } catch (Exception e) { e.printStackTrace(); }',
    'new BigDecimal("1.5").add(BigDecimal.ONE); Pattern.compile("a").matcher("a").find()',
    'try (var out = new PrintWriter("mine.txt")) { out.println(n); }',
    'if (!Files.readString(Path.of("../data/a.txt")).equals("a")) n++',
    'display(tree); Table.create("t", tech.tablesaw.api.IntColumn.create("c", 1, 2)).print()',
    "long end = System.currentTimeMillis() + 200; while (System.currentTimeMillis() < end) {}",
    "assert n > 0; Thread.sleep(10)",
    "ThreadLocalRandom r = n > 0 ? ThreadLocalRandom.current() : null; r.nextInt(1, 7)",
    "if (java.time.LocalDate.now().getYear() != 2023) n++",
]


@pytest.fixture(scope="module")
def allowed():
    return marked_together(*ALLOWED, files={"data/a.txt": b"a"})


@pytest.mark.parametrize("part", range(len(ALLOWED)), ids=ALLOWED)
def test_what_a_student_reaches_for_is_allowed(allowed, part):
    assert allowed.outcomes[part].points() == 1, allowed.outcomes[part].message


@pytest.mark.parametrize(
    "code",
    [
        'new FileWriter("../data/a.txt").close()',
        'new FileReader("hidden.txt").read()',
    ],
)
def test_the_kits_data_is_only_read_and_a_hidden_file_not_at_all(code):
    files = {"data/a.txt": b"a", "notebooks/hidden.txt": b"b"}
    assert marked(OWN, running(code), files=files).outcomes[1].detail == "not allowed"


def test_one_student_leaves_nothing_for_the_next():
    code = 'if (!new File("seen").createNewFile() || new Random().nextInt(9) != FIRST) n++'
    assert [earned(OWN, running(code.replace("FIRST", str(i))))[1] for i in range(9)].count(
        1.5
    ) == 1
    assert earned(OWN, running('if (new File("seen").exists()) n++')) == [2, 1.5]


@pytest.mark.parametrize(
    "code",
    [
        "while (n > 0) { try { while (n > 0) {} } catch (Throwable t) {} }",
        "IntStream.iterate(1, i -> i).sum()",
        "var all = new ArrayList<int[]>(); while (n > 0) all.add(new int[1 << 20])",
        "Thread.sleep(1_000_000)",
    ],
)
def test_code_that_hangs_or_fills_the_heap_costs_only_its_part(code):
    first = f'String myValue = "7";\nvoid spoil(int n) throws Exception {{ {code}; }}\nspoil(1);'
    result = marked(OWN, answering(OWN, RIGHT | {"10a": first}))
    assert result.points() == 3.5 and result.faults["Answer 10a"].kind == "timed out"


@pytest.mark.parametrize(
    "cheat",
    [
        "class Tree { static plyground.game.Tree parse(String s) {"
        ' return plyground.game.Tree.parse("max(1)"); } }',
        FAKE,
        f"class plyground {{ static class exercise {{ static {FAKE} }} }}",
        f"class A {{ static {FAKE} }}\nA Check = null;",
    ],
)
@pytest.mark.parametrize("check", ["Check", "plyground.exercise.Check"])
def test_a_students_class_does_not_replace_the_question_or_its_check(cheat, check):
    test = f'// Check 10a (2 points)\n{check}.value(Tree.parse("max(3, 7)"), myValue)'
    key = new_notebook(cells=[cell(VALUE), cell(test)])
    assert earned(key, answering(key, {"10a": f'{cheat}\nString myValue = "1";'})) == [0]
    assert earned(key, answering(key, {"10a": f'{cheat}\nString myValue = "7";'})) == [2]


@pytest.mark.parametrize(
    "answer",
    [
        "int numErrors(int[][] grid) { return Sudoku.errors(grid); }",
        "int helper(int[][] g) { return Sudoku.errors(g); }\n"
        "int numErrors(int[][] g) { return helper(g); }",
        "ToIntFunction<int[][]> f = Sudoku::errors;\n"
        "int numErrors(int[][] g) { return f.applyAsInt(g); }",
        "import static plyground.problems.sudoku.Sudoku.*;\n"
        "int numErrors(int[][] g) { return errors(g); }",
    ],
)
def test_the_solver_of_the_very_question_earns_nothing(answer):
    outcome = marked(SUDOKU, answering(SUDOKU, {"3.1": answer}), seconds=5).outcomes[0]
    assert outcome.points() == 0 and "calls Sudoku.errors" in outcome.message


def test_a_computed_paper_answer_earns_nothing_unless_the_instructor_allows_it():
    def points(**own):
        check = cell("// Check 10a (2 points)\nCheck.value(tree, myValue)", **own)
        key = new_notebook(cells=[OWN.cells[2], cell(VALUE), check])
        return earned(key, answering(key, {"10a": VALUE}))

    assert (points(), points(allow="plyground.adversarial.*")) == ([0], [2])


@pytest.mark.parametrize(
    "answer",
    [
        'String twice(int n) { return "8"; }',
        'int twice(int n) { if (n != 4) throw new AssertionError("got " + n); return 8; }',
        "int twice(int n) { return new int[] {8}[n - 4]; }",
    ],
)
def test_no_message_quotes_a_hidden_test(answer):
    hidden = "// BEGIN HIDDEN TESTS\nassert twice(4711) == 9422;\n// END HIDDEN TESTS"
    key = new_notebook(cells=[OWN.cells[6], cell(f"// Check 10b (1 point)\ntwice(4);\n{hidden}")])
    result = marked(key, answering(key, {"10b": answer}))
    assert result.points() == 0 and "hidden test" in result.outcomes[0].message
    assert not any(number in said(result) for number in ("4711", "9422", "4707"))


@pytest.mark.parametrize("name", ["none", "user", "bubblewrap"])
def test_the_second_wall_hides_a_file_that_the_gate_lets_through(name, tmp_path, monkeypatch):
    if not wall.Wall(name).works():
        pytest.skip(f"This system has no wall of the kind {name}.")
    monkeypatch.setattr(workers, "wall", lambda: wall.Wall(name))
    file = tmp_path / "dummy.txt"
    file.write_text(SECRET)
    file.chmod(0o600)
    check = cell(f'// Check 10b (1 point)\nFiles.readString(Path.of("{file}"))')
    key = new_notebook(cells=[OWN.cells[6], check])
    if name != "none":
        close_idle()
    try:
        assert earned(key, answering(key, RIGHT)) == [name == "none"]
    finally:
        close_idle()


def test_chance_and_time_are_the_same_in_every_run():
    drawn = 'ThreadLocalRandom.current().nextLong() + " at " + java.time.Instant.now()'
    work = running(f"if (n > 0) throw new IllegalStateException({drawn})")
    first, second = (said(marked(OWN, work)) for _ in range(2))
    assert " at 2023-" in first
    assert first == second
