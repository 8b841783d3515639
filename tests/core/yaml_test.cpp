#include "core/base/yaml.h"
#include "core/catalog/profile.h"
#include "core/machine/machine_file.h"
#include "tests/support/sandbox.h"

#include <QStringEncoder>

namespace rekindle::test {
namespace {

QString yamlError(const QByteArray& text) {
    return messageOf<BadInput>([&] { parseYaml(text, "a.yaml"); });
}

TEST(Yaml, NamesWhatYamlCppLetsThroughOrMisreports) {
    EXPECT_EQ(yamlError("a: 1\nb: 2\na: 3\n"), "a.yaml:3: a: this key is given twice.");
    EXPECT_TRUE(holds(yamlError("a: \"open\nb: 2\n"), "quote"));
    EXPECT_TRUE(holds(yamlError("a:\n\tb: 1\n"), "a.yaml:2: this line is indented with a tab"));
    EXPECT_TRUE(holds(yamlError("a: &a [*a]"), "alias"));
    EXPECT_TRUE(holds(yamlError("a: 1\n---\nb: 2\n"), "second document"));
    EXPECT_TRUE(holds(yamlError("# nothing\n"), "empty"));
}

TEST(Yaml, HoldsItsLimits) {
    const auto nested = [](int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
    EXPECT_EQ(yamlError(nested(64)), "nothing was thrown");
    EXPECT_TRUE(holds(yamlError(nested(65)), "limit of 64"));
    EXPECT_TRUE(holds(yamlError(nested(600)), "limit of 64"));
    QString bomb = "a0: &a0 [x, x, x, x, x]\n";
    for (int level = 1; level < 20; ++level)
        bomb += QString("a%1: &a%1 [*a%2, *a%2, *a%2, *a%2, *a%2]\n").arg(level).arg(level - 1);
    EXPECT_TRUE(holds(yamlError(bomb.toUtf8()), "100,000"));
}

TEST(Yaml, MergesKeysAndKeepsNumbersAsWritten) {
    const Node root = parseYaml("base: &b {x: 1.10, y: 2}\nmine: {<<: *b, y: 3, empty: }\n", "a.yaml");
    EXPECT_EQ(root["mine"]["x"].version().text(), "1.10");
    EXPECT_GT(root["mine"]["x"].version(), *Version::parse("1.9"));
    EXPECT_EQ(root["MINE"]["y"].text(), "3");
    EXPECT_EQ(messageOf<BadInput>([&] { root["mine"]["empty"].text(); }),
              "a.yaml:2: empty: a value is needed.");
    EXPECT_EQ(messageOf<BadInput>([&] { root["mine"]["absent"].text(); }),
              "a.yaml:2: absent: a value is needed.");
}

TEST(Versions, RangesTakeInTheLaterPartsOfTheirEnds) {
    const VersionRange range = *VersionRange::parse("3.7..3.10");
    EXPECT_TRUE(range.contains(*Version::parse("3.10.4")));
    EXPECT_FALSE(range.contains(*Version::parse("3.11")));
    EXPECT_FALSE(range.contains(*Version::parse("3.1")));
    EXPECT_FALSE(VersionRange::parse("4..3"));
}

using MachineFile = Sandbox;

TEST_F(MachineFile, ReadsTheSameHoweverItWasSaved) {
    const QString text = readFile(dataPath("machines/gt710.json"));
    const auto replaced = [&](const char* from, const char* to) {
        return QString(text).replace(from, to).toUtf8();
    };
    const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flags flags) -> QByteArray {
        return QStringEncoder(encoding, flags)(text);
    };
    for (const QByteArray& variant :
         {encoded(QStringConverter::Utf8, QStringConverter::Flag::WriteBom),
          encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom),
          encoded(QStringConverter::Utf16BE, {}), replaced("\n", "\r\n"), replaced("  ", "\t"),
          replaced("\"3.5\"", "3.5"), replaced("3.5", "3,5"), replaced("3.5", "SM_35"),
          replaced("linux", "Linux"), replaced("\"gpus\"", "\"GPUs\"")})
        EXPECT_EQ(toJson(readMachineFile(write("machine.json", variant))), toJson(sampleMachine("gt710")))
            << variant.toStdString();
}

TEST_F(MachineFile, ErrorsNameThePlaceAndTheKeyThatWasMeant) {
    const auto errorWith = [&](const char* from, const QByteArray& to) {
        return messageOf<BadInput>([&] {
            readMachineFile(write("m.json", readFile(dataPath("machines/gt710.json")).replace(from, to)));
        });
    };
    EXPECT_TRUE(
        holds(errorWith("\"cores\"", "\"coers\""), "m.json:7: coers: unknown key. Did you mean “cores”?"));
    EXPECT_TRUE(holds(errorWith("3.5", "Kepler"), "m.json:18: cc: “Kepler” is not a compute capability"));
    EXPECT_TRUE(holds(errorWith("\"format\": 1", "\"format\": 2"), "newer Rekindle"));
    EXPECT_TRUE(holds(errorWith("Ubuntu", QByteArray(documentSizeLimit, 'x')), "limit of 4 MiB"));
    EXPECT_EQ(errorWith("\"cores\"", "\"added_by_a_later_release\": 1, \"cores\""), "nothing was thrown");
}

using Profiles = Sandbox;

TEST_F(Profiles, OneBadFileIsLeftOutWholeAndHidesNoOther) {
    write("mine/bad.yaml", "chips: {ZZ100: 4.0}\ntoolkits:\n  - {verison: 14.0}\n");
    write("mine/good.YML", "chips: {ZZ200: sm_41}\n");
    const Catalog catalog = loadCatalog({path("mine")});
    EXPECT_FALSE(catalog.chips.contains("ZZ100"));
    EXPECT_EQ(catalog.chips["ZZ200"].text(), "4.1");
    EXPECT_TRUE(
        holds(catalog.warnings.join('\n'), "bad.yaml:3: verison: unknown key. Did you mean “version”?"));
}

} // namespace
} // namespace rekindle::test
