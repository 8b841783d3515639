#include "tests/support/sandbox.h"

namespace rekindle::test {
namespace {

// A small project with the name of one of PyTorch's targets, in a workspace's layout.
class Tuning : public Sandbox {
protected:
    Tuning() {
        write("logs/plan.json", R"({"steps": [{"id": "configure", "env": {"PATH": "/usr/bin:/bin"}}]})");
        write("work/tuning.cmake", readFile(SOURCE_FOLDER "/resources/build/pytorch-tuning.cmake"));
        write("work/batches.cmake", "");
        write("work/pytorch/CMakeLists.txt", R"(
            cmake_minimum_required(VERSION 3.19)
            project(small CXX)
            include(../tuning.cmake)
            file(GLOB_RECURSE sources torch/*.cpp)
            add_executable(torch_python ${sources}))");
    }

    void add(const QString& name, const QByteArray& code) const {
        write("work/pytorch/torch/csrc/" + name, code);
    }

    QString outputOfTheProgram() const {
        return shell(
            "cmake -G Ninja -S work/pytorch -B work/pytorch/build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON >&2\n"
            "ninja -C work/pytorch/build >&2\n"
            "work/pytorch/build/torch_python");
    }

    QString derive() const {
        const Ran ran = run("python3", {"-B", SOURCE_FOLDER "/packaging/tuning/derive.py", ".", "lists.cmake"});
        EXPECT_EQ(ran.status, 0) << ran.err.toStdString();
        EXPECT_EQ(read("lists.cmake"), read("work/batches.cmake"));
        return QString::fromUtf8(read("lists.cmake")).section('\n', 2);
    }
};

TEST_F(Tuning, FilesShareABatchOnlyIfEachStillMeansTheSame) {
    add("a.cpp", "static int pick(int) { return 1; }\nint a() { return pick(0); }\n");
    add("b.cpp", "static int pick(double) { return 2; }\nint b() { return pick(0); }\n");
    add("c.cpp", "#undef __GNUC__\nint c() { return 3; }\n");
    add("main.cpp", "extern \"C\" int printf(const char*, ...);\n#include \"all.h\"\n"
                    "int main() { printf(\"%d %d %d %d\", a(), b(), c(), __GNUC__ > 0); }\n");
    add("all.h", "int a();\nint b();\nint c();\n");
    EXPECT_EQ(outputOfTheProgram(), "1 2 3 1");
    EXPECT_EQ(derive(), "rekindle_batch(torch_python torch/csrc a.cpp c.cpp main.cpp)\n");
    EXPECT_EQ(outputOfTheProgram(), "1 2 3 1");
    EXPECT_TRUE(exists("work/pytorch/build/batches/torch-csrc-a.cpp"));
}

TEST_F(Tuning, AFileThatBreaksItsBatchLeavesIt) {
    add("unguarded.h", "struct Thing {};\n");
    add("a.cpp", "#include \"unguarded.h\"\n");
    add("b.cpp", "#include \"unguarded.h\"\n");
    add("main.cpp", "int main() {}\n");
    outputOfTheProgram();
    EXPECT_EQ(derive(), "rekindle_batch(torch_python torch/csrc a.cpp main.cpp)\n");
}

TEST_F(Tuning, OnlyColdFilesGoUnoptimised) {
    const auto tells = [](const QByteArray& name) {
        return "int " + name + "() {\n#ifdef __OPTIMIZE__\nreturn 1;\n#endif\nreturn 0; }\n";
    };
    add("hot.cpp", tells("hot"));
    add("lazy/one.cpp", tells("one"));
    add("lazy/two.cpp", tells("two"));
    add("all.h", "int hot();\nint one();\nint two();\n");
    add("main.cpp",
        "#include <cstdio>\n#include \"all.h\"\nint main() { printf(\"%d%d%d\", hot(), one(), two()); }\n");
    EXPECT_EQ(outputOfTheProgram(), "111");
    EXPECT_TRUE(holds(derive(), "torch/csrc/lazy COLD one.cpp two.cpp"));
    EXPECT_EQ(outputOfTheProgram(), "100");
}

TEST_F(Tuning, HotCodeNeverCallsAColdCopyOfAnInlineFunction) {
    add("shared.h", "#pragma once\n__attribute__((noinline)) inline int optimised() {\n"
                    "#ifdef __OPTIMIZE__\nreturn 1;\n#endif\nreturn 0; }\n");
    add("lazy/cold.cpp", "#include \"../shared.h\"\nint cold() { return optimised(); }\n");
    add("main.cpp", "#include <cstdio>\n#include \"shared.h\"\nint (*volatile call)() = optimised;\n"
                    "int main() { printf(\"%d\", call()); }\n");
    outputOfTheProgram();
    EXPECT_TRUE(holds(derive(), "COLD cold.cpp"));
    EXPECT_EQ(outputOfTheProgram(), "1");
}

TEST_F(Tuning, ABatchStartsUpWhereItsFirstFileWouldHave) {
    for (const QByteArray name : {"a", "b", "c", "d"})
        add(name + ".cpp", "#include <cstdio>\nint " + name + " = printf(\"" + name + "\");\n");
    add("main.cpp", "int main() {}\n");
    write("work/batches.cmake",
          "set(checked_with ${CMAKE_CXX_COMPILER_ID})\nrekindle_batch(torch_python torch/csrc b.cpp c.cpp)\n");
    EXPECT_EQ(outputOfTheProgram(), "abcd");
    EXPECT_TRUE(exists("work/pytorch/build/batches/torch-csrc-b.cpp"));
}

TEST_F(Tuning, QuantisedTypesAreRegisteredBeforeAnyBatchNeedsThem) {
    for (const QByteArray name : {"a", "qlinear"})
        add(name + ".cpp", "#include <cstdio>\nint " + name + " = printf(\"" + name + " \");\n");
    add("fbgemm_utils.cpp", "#include <cstdio>\nstatic int a = printf(\"fbgemm_utils \");\n");
    add("main.cpp", "int main() {}\n");
    EXPECT_EQ(outputOfTheProgram(), "a fbgemm_utils qlinear");
    EXPECT_TRUE(holds(derive(), "a.cpp main.cpp qlinear.cpp"));
    EXPECT_EQ(outputOfTheProgram(), "fbgemm_utils a qlinear");
}

TEST_F(Tuning, AnotherCompilerGetsNoBatchThatItHasNotChecked) {
    add("a.cpp", "static int twice;\n");
    add("main.cpp", "static int twice;\nint main() {}\n");
    write("work/batches.cmake",
          "set(checked_with Other)\nrekindle_batch(torch_python torch/csrc a.cpp main.cpp)\n");
    outputOfTheProgram();
    EXPECT_TRUE(exists("work/pytorch/build/CMakeFiles/torch_python.dir/torch/csrc/a.cpp.o"));
}

} // namespace
} // namespace rekindle::test
