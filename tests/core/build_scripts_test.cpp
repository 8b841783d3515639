#include "tests/support/sandbox.h"

namespace rekindle::test {
namespace {

class BuildScripts : public Sandbox {
protected:
    // The scripts keep their scratch beside themselves, so each runs from a copy.
    QString copyOf(const QString& resource) const {
        return write("trial/" + resource.section('/', -1), readFile(":/resources/" + resource));
    }

    // The repository "top" with the submodules "used" and "spare", each with two commits. Returns top's last.
    QString makeRepositories() const {
        return shell(R"(export GIT_ALLOW_PROTOCOL=file
            git() { command git -c user.name=test -c user.email=test@example.invalid "$@"; }
            for name in used spare top; do
                git init -q $name; echo old > $name/file; git -C $name add .; git -C $name commit -qm one
                echo $name > $name/file
                [ $name != top ] || for sub in used spare; do git -C top submodule -q add "file://$PWD/$sub" lib/$sub; done
                git -C $name commit -qam two
            done
            git -C top rev-parse HEAD)");
    }

    Ran clone(const QString& commit) const {
        return run("python3", {copyOf("build/clone.py"), "file://" + path("top"), commit, "tree", "*/spare"},
                   {{"GIT_ALLOW_PROTOCOL", "file"}});
    }

    // A project with PyTorch's last links. libouter needs libinner, as cuBLAS needs cuBLASLt.
    Ran checkBuild(const QString& linkFlags, const QString& ownFolder) const {
        write("tree/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.18)
            project(Torch CXX)
            set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
            set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
            add_library(torch_cuda SHARED never_compiled.cpp)
            target_link_libraries(torch_cuda PRIVATE ${CMAKE_SOURCE_DIR}/../cudnn/libouter.so)
            add_executable(torch_shm_manager never_compiled.cpp)
            target_link_libraries(torch_shm_manager torch_cuda))");
        write("tree/never_compiled.cpp", "#error\n");
        shell(R"(mkdir -p cuda cudnn; echo 'int inner;' | gcc -shared -xc - -o cuda/libinner.so
            gcc -shared -xc /dev/null -Wl,--no-as-needed,-soname,libouter.so -Lcuda -linner -o cudnn/libouter.so
            cmake -G Ninja -S tree -B tree/build -DCMAKE_EXE_LINKER_FLAGS=)" +
              linkFlags);
        return run("python3", {copyOf("preflight/check_build.py"), path("tree"), path(ownFolder), "/usr/bin"});
    }
};

TEST_F(BuildScripts, ACloneHasNoHistoryAndOnlyTheSubmodulesInUse) {
    const QString commit = makeRepositories();
    shell("rm -rf spare");
    EXPECT_EQ(clone(commit).status, 0);
    EXPECT_EQ(shell("cat tree/file tree/lib/used/file | xargs"), "top used");
    EXPECT_EQ(shell("for in in tree tree/lib/used; do git -C $in rev-list --count HEAD; done | xargs"), "1 1");
    EXPECT_TRUE(holds(read("tree/lib/spare/CMakeLists.txt"), "FATAL_ERROR"));
}

TEST_F(BuildScripts, ACloneGoesOnWithWhatHasArrived) {
    const QString commit = makeRepositories();
    shell("mv used away");
    EXPECT_TRUE(holds(clone(commit).err, "the next try goes on"));
    shell("mv away used; rm -rf top; touch tree/.git/index.lock");
    EXPECT_EQ(clone(commit).status, 0);
    EXPECT_EQ(shell("cat tree/file tree/lib/used/file | xargs"), "top used");
}

TEST_F(BuildScripts, AnInstalledToolkitGetsItsCublasFromAmongTheSystemsFiles) {
    for (const char* name : {"bin/nvcc", "nvvm/cicc", "include/cuda.h", "lib64/libcudart.so"})
        write(QString("my cuda/") + name, name);
    const auto link = [&](const QString& installed, const QString& into) {
        return run("sh", {copyOf("build/link-toolkit.sh"), path(installed), path(into), path("usr")});
    };
    EXPECT_TRUE(holds(link("usr", "not-a-toolkit").err, "has no lib64/libcudart.so"));
    EXPECT_TRUE(holds(link("my cuda", "no-cublas").err, "libcublas-dev"));

    write("usr/lib/x86_64-linux-gnu/libcublas.so.10", "blas");
    write("usr/lib/x86_64-linux-gnu/libcublasLt.so.10", "light");
    write("usr/include/cublas_v2.h", "header");
    EXPECT_EQ(link("my cuda", "cuda").status, 0);
    EXPECT_EQ(read("cuda/lib64/libcublasLt.so") + read("cuda/include/cublas_v2.h") + read("cuda/bin/nvcc"),
              "lightheaderbin/nvcc");
    EXPECT_FALSE(exists("my cuda/lib64/libcublas.so"));
}

TEST_F(BuildScripts, LibrariesAreHardLinkedOnlyFromTheWorkspace) {
    for (const char* name : {"work/libcudnn.so.8", "users/libcublas.so.11", "users/libnppc.so.11", "env/keep"})
        write(name, name);
    shell("sh " + copyOf("build/copy-libraries.sh") + " work env work users");
    EXPECT_EQ(shell("cd env; stat -c %n:%h lib* | xargs"), "libcublas.so.11:1 libcudnn.so.8:2");
}

TEST_F(BuildScripts, ThePreflightFindsWhatTheLastLinkWouldLack) {
    const Ran lacking = checkBuild("", "");
    EXPECT_EQ(lacking.status, 1);
    EXPECT_TRUE(
        holds(lacking.out, "preflight: The linker would not find libinner.so for bin/torch_shm_manager"));

    const QString found = "-Wl,-rpath-link," + path("cuda");
    EXPECT_EQ(checkBuild(found, "").status, 0);
    EXPECT_TRUE(holds(checkBuild(found, "tree").out, "and that is not the workspace's own"));
}

TEST_F(BuildScripts, ThePreflightJudgesABlasThatOnlyTheLinkersFlagsLeadTo) {
    write("tree/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.18)
        project(Torch CXX)
        set(CMAKE_LIBRARY_OUTPUT_DIRECTORY lib)
        set(CMAKE_RUNTIME_OUTPUT_DIRECTORY bin)
        add_library(torch_cpu SHARED never_compiled.cpp)
        target_link_libraries(torch_cpu PRIVATE dot)
        add_executable(torch_shm_manager never_compiled.cpp))");
    write("tree/never_compiled.cpp", "#error\n");
    write("tree/aten/src/ATen/Config.h", "#define AT_BLAS_USE_CBLAS_DOT() 1\n");
    write("own/dot.c", "typedef _Complex float C;\n"
                       "void cblas_cdotu_sub(int n, C* x, int i, C* y, int j, C* sum) {\n"
                       "    *sum = x[0] * y[0] SIGN x[1] * y[1];\n}\n");
    copyOf("preflight/trial_blas.cpp");
    const auto checkWith = [&](const QString& sign) {
        shell("gcc -shared -fPIC own/dot.c -o own/libdot.so -DSIGN=" + sign +
              "\nLDFLAGS=-L$PWD/own cmake -G Ninja -S tree -B tree/build");
        return run("python3", {copyOf("preflight/check_build.py"), path("tree"), path(""), "/usr/bin"});
    };
    EXPECT_TRUE(holds(checkWith("+").out, "the last links work"));
    EXPECT_TRUE(holds(checkWith("-").out, "would be wrong. (1+2i, 3+4i) times itself"));
}

} // namespace
} // namespace rekindle::test
