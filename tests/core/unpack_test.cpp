#include "core/steps/unpack.h"
#include "tests/support/sandbox.h"

#include <QDir>

namespace rekindle::test {
namespace {

class Unpack : public Sandbox {
protected:
    Unpack() {
        shell(R"(long=$(printf 'n%.0s' {1..130}); mkdir -p tree/top/$long outside; cd tree/top
            seq 40000 > data; echo a > $long/日本語; echo b > run; chmod 750 run; chmod 600 data; ln data hard
            ln -s $long/日本語 soft; touch -d @1500000000 data run $long/*)");
    }
    void open(const QString& archive, int strip = 0, const TextMap& take = {}) {
        unpack(context, path(archive), {{archive}, path("out"), strip, take});
    }
    QString listing(const QString& folder) const {
        return shell("cd " + folder +
                     "; find . -type f -printf '%p %m %Ts %s\\n' -o -type l -printf '%p %l\\n' | sort");
    }
    void expectRefused(const QString& archive) {
        EXPECT_THROW(open(archive), Failure) << archive.toStdString();
        EXPECT_EQ(shell("ls -A outside; ls -d out out.* 2>/dev/null || true"), "") << archive.toStdString();
    }
    void makeTar(const QString& name, const QString& entries) const {
        shell("python3 - <<'END'\nimport tarfile\nwith tarfile.open('" + name +
              "', 'w') as tar:\n  for name, kind, link in [" + entries +
              "]:\n    entry = tarfile.TarInfo(name); entry.type = kind; entry.linkname = link; "
              "tar.addfile(entry)\nEND");
    }
};

TEST_F(Unpack, KeepsModesTimesLinksAndLongNamesInEveryFormat) {
    for (const QString flag : {"", "--gzip", "--xz", "--bzip2", "--zstd"}) {
        removePath(path("out"));
        shell("tar --format=pax -cf a.bin -C tree top " + flag);
        open("a.bin", 1);
        EXPECT_EQ(listing("out"), listing("tree/top")) << flag.toStdString();
        EXPECT_EQ(shell("stat -c %h out/hard"), "2");
    }
    removePath(path("out"));
    shell("cd tree; zip -qry -fz ../a.zip top");
    open("a.zip");
    EXPECT_EQ(listing("out"), listing("tree"));
}

TEST_F(Unpack, TakesPartsOfADebianPackage) {
    shell(
        R"(mkdir tree/DEBIAN; printf 'Package: a\nVersion: 1\nArchitecture: all\nMaintainer: a\nDescription: a\n' > tree/DEBIAN/control
        chmod 755 tree/DEBIAN; dpkg-deb -b tree a.deb)");
    open("a.deb", 0, {{"top/run", "bin/run"}});
    EXPECT_EQ(shell("cd out; find . -type f"), "./bin/run");
    EXPECT_TRUE(holds(messageOf<Failure>([&] {
                          open("a.deb", 0, {{"top/absent", "x"}});
                      }),
                      "does not hold top/absent"));
}

TEST_F(Unpack, ACutOrDamagedArchiveLeavesNothing) {
    shell("tar -cf a.tar -C tree top; gzip -k a.tar; xz -k a.tar; (cd tree; zip -q0 ../a.zip top/data); tar "
          "-cf one.tar -C tree/top run");
    for (const QString name : {"a.tar", "a.tar.gz", "a.tar.xz", "a.zip"}) {
        write("cut-" + name, read(name).left(read(name).size() / 2));
        expectRefused("cut-" + name);
    }
    for (const auto& [name, fromEnd] :
         {std::pair<QString, int>{"a.tar.gz", 6}, {"a.tar.xz", 300}, {"a.zip", 5000}}) {
        QByteArray bytes = read(name);
        bytes[bytes.size() - fromEnd] = char(bytes[bytes.size() - fromEnd] ^ 1);
        write("flipped-" + name, bytes);
        expectRefused("flipped-" + name);
    }
    write("between-entries.tar", read("one.tar").left(1024));
    expectRefused("between-entries.tar");
    write("page.tar.gz", "<html><body>Sign in</body></html>");
    EXPECT_TRUE(holds(messageOf<Failure>([&] { open("page.tar.gz"); }), "web page"));
}

TEST_F(Unpack, NothingIsWrittenOutsideTheTarget) {
    makeTar("dots.tar", "('../outside/x', b'0', '')");
    makeTar("absolute.tar", "('" + path("outside/x") + "', b'0', '')");
    makeTar("link.tar", "('a', b'2', '" + path("outside") + "'), ('a/x', b'0', '')");
    makeTar("hard.tar", "('a', b'1', '../tree/top/run')");
    makeTar("hard-by-link.tar", "('a', b'2', '" + path("tree") + "'), ('b', b'1', 'a/top/run')");
    for (const QString name : {"dots.tar", "absolute.tar", "link.tar", "hard.tar", "hard-by-link.tar"})
        expectRefused(name);

    shell("mkdir out; ln -s ../outside out/top; echo mine > out/kept; tar -cf a.tar -C tree top");
    open("a.tar");
    EXPECT_TRUE(QDir(path("outside")).isEmpty());
    EXPECT_EQ(read("out/top/run") + read("out/kept"), "b\nmine\n");
}

TEST_F(Unpack, AWriteThatFailsIsAnError) {
    shell("tar -czf a.tgz -C tree top");
    const Ran ran =
        run("bash", {"-c", "trap '' XFSZ; ulimit -f 150; exec \"$@\"", "-", cliProgram(), "fetch", "a.tgz",
                     "--sha256", sha256Of(read("a.tgz")), "--workspace", "w", "--unpack", "out"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_TRUE(holds(ran.err, "Cannot unpack"));
    EXPECT_FALSE(exists("out"));
}

} // namespace
} // namespace rekindle::test
