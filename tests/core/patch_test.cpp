#include "core/steps/patch.h"
#include "tests/support/sandbox.h"

namespace rekindle::test {
namespace {

class Patches : public Sandbox {
protected:
    static NamedPatch change(const QString& file, const QString& from, const QString& to) {
        return {"p", QString("--- a/%1\n+++ b/%1\n@@ -2 +2 @@\n-%2\n+%3\n").arg(file, from, to)};
    }
    void apply(const QList<NamedPatch>& patches) { applyPatches(context, {path("tree"), patches}); }
};

TEST_F(Patches, AgreeWithDiff) {
    shell(R"(mkdir a b; seq 50 > a/f; seq 50 | sed '3d; 20a new
        s/^4.$/&!/' > b/f; echo made > b/g; cp -r a tree; { diff -u a/f b/f; diff -U0 /dev/null b/g; } > p || true)");
    apply({{"p", read("p")}});
    EXPECT_EQ(read("tree/f"), read("b/f"));
    EXPECT_EQ(read("tree/g"), "made\n");
}

TEST_F(Patches, FindMovedLinesAndKeepLineEndsAndModes) {
    write("tree/f", "0\r\n0\r\n0\r\nold\r\n");
    shell("chmod 755 tree/f");
    apply({change("f", "old", "new")});
    EXPECT_EQ(read("tree/f"), "0\r\n0\r\n0\r\nnew\r\n");
    EXPECT_EQ(shell("stat -c %a tree/f"), "755");
}

TEST_F(Patches, AMisfitNamesThePlaceAndChangesNothing) {
    write("tree/f", "0\nold\n");
    write("tree/g", "twice\n0\ntwice\n");
    EXPECT_EQ(messageOf<Failure>([&] {
                  apply({change("f", "old", "new"), change("g", "absent", "x")});
              }),
              "The patch p does not apply to g at line 2: “absent” is not there.");
    EXPECT_TRUE(holds(messageOf<Failure>([&] { apply({change("g", "twice", "x")}); }), "several other places"));
    EXPECT_EQ(read("tree/f"), "0\nold\n");
}

TEST_F(Patches, CanBeRepeatedAndTakenBack) {
    write("tree/f", "0\nold\n");
    apply({change("f", "old", "new")});
    apply({change("f", "old", "newer")});
    EXPECT_EQ(read("tree/f"), "0\nnewer\n");
    apply({});
    EXPECT_EQ(read("tree/f"), "0\nold\n");
}

TEST_F(Patches, StayInsideTheTree) {
    write("mine/f", "0\nold\n");
    shell("mkdir tree; ln -s ../mine tree/link");
    EXPECT_THROW(apply({change("../mine/f", "old", "new")}), BadInput);
    EXPECT_THROW(apply({change("link/f", "old", "new")}), Failure);
    EXPECT_EQ(read("mine/f"), "0\nold\n");
}

} // namespace
} // namespace rekindle::test
