#include "core/base/own_zip.h"
#include "core/report/report.h"
#include "tests/support/small_job.h"

#include <QJsonDocument>

namespace rekindle::test {
namespace {

using Reports = SmallJob;

TEST_F(Reports, NoPlantedSecretIsInAnyFileOfTheZip) {
    const QString token = "ghp_" + QString(36, 'Q');
    const TextMap environment{{"HOME", path("plantedhome")},
                              {"USER", "planteduser"},
                              {"HOSTNAME", "plantedhost"},
                              {"DEPLOY_TOKEN", "plantedvalue"},
                              {"https_proxy", "http://me:plantedproxy@127.0.0.1:1"}};
    const QString said =
        "planteduser on plantedhost in " + path("plantedhome/src") +
        " -I/home/plantedother/include C:\\Users\\planted two\\x\n" +
        "mail planted@example.org; got plantedvalue and " + token +
        "\nhttps://me:plantedurl@example.org/x?token=plantedquery&v=1\n" +
        "AWS_SECRET_ACCESS_KEY=plantedkey\npassword: plantedpassword\nAuthorization: Bearer plantedbearer\n" +
        "-----BEGIN RSA PRIVATE KEY-----\nplantedpem\n-----END RSA PRIVATE KEY-----\n";
    const QString readable = "torch-1.13.1 470.256.02 " + sha256Of("x") +
                             " memcpy@GLIBC_2.14 a.c:1: error: expected ';' before '}' token";
    setGate(("env; cat <<'END'\n" + said + readable + "\nEND\nexit 1").toUtf8());
    const QString workspace = path("plantedhome/planteduser-build");
    EXPECT_EQ(cli(arguments("build", {"--yes", "--workspace", workspace}), environment).status, 1);
    ASSERT_EQ(cli({"report", "--workspace", workspace, "-o", "r.zip"}, environment).status, 0);

    shell("unzip -q r.zip -d r");
    const QStringList files = filesIn(path("r"));
    for (const QString& name : files) {
        const QByteArray content = read("r/" + name);
        EXPECT_FALSE((name + content).contains(QRegularExpression("planted|QQQ")))
            << name.toStdString() << content.toStdString();
        EXPECT_TRUE(!name.endsWith(".json") || QJsonDocument::fromJson(content).isObject())
            << name.toStdString();
    }
    for (const char* name : {"summary.md", "machine.json", "plan.json", "build.sh", "versions.txt",
                             "patches/small-factor.patch", "cmake/small/CMakeCache.txt", "logs/006-gate.log"})
        EXPECT_TRUE(files.contains(name)) << name;
    EXPECT_TRUE(holds(read("r/summary.md"), readable));

    cli({"report", "--workspace", workspace, "-o", "plain.log", "--no-redaction"}, environment);
    EXPECT_TRUE(holds(read("plain.log"), said.section('\n', 0, 0)));
    EXPECT_TRUE(holds(read("plain.log"), "plantedproxy"));
}

TEST_F(Reports, TheSummaryFitsAnIssueAndItsFencesHold) {
    QByteArray log = "$ cc " + QByteArray(60'000, 'a') + "\n`````````\n# heading\n";
    for (int line = 0; line < 100; ++line)
        log += "a.c:1: error: " + QByteArray(50'000, 'b') + "\n````\r````\n";
    const QString summary = reportSummary({{}, write("a.log", log), sampleMachine("gt710")}, Redactor());
    EXPECT_LE(summary.size(), summaryLimit);
    EXPECT_EQ(summary.count("````"), 2 * summary.count("\n\n````text\n"));
    EXPECT_TRUE(holds(summary, "GeForce GT 710"));
}

TEST_F(Reports, CanBeMadeWithNoJobOrADamagedOne) {
    EXPECT_EQ(cli({"report", "-o", "a.md"}, {{"LD_LIBRARY_PATH", FAKE_DRIVER_FOLDER}, {"FAKE_DRIVER", "crash"}})
                  .status,
              0);
    EXPECT_TRUE(holds(read("a.md"), "driver-crashed"));
    write("workspace/workspace.json", "{\"format\": 1, \"choi");
    write("workspace/logs/job.log", "10:00:00 No space left on device\n10:00:01 half a li");
    EXPECT_TRUE(holds(reportSummary({path("workspace")}, Redactor()), "disk-full"));
}

TEST_F(Reports, ADamagedOrForeignZipIsRefused) {
    write("in/a.txt", QByteArray::fromHex(sha256Of("a").toUtf8()).repeated(40).toBase64());
    packFolder(path("in"), path("r.zip"));
    unpackOwnZip(path("r.zip"), path("out"));
    EXPECT_EQ(read("out/a.txt"), read("in/a.txt"));
    write("damaged.zip", read("r.zip").replace(60, 2, "zz"));
    EXPECT_THROW(unpackOwnZip(path("damaged.zip"), path("out2")), BadInput);
    shell("zip -qr foreign.zip in");
    EXPECT_THROW(unpackOwnZip(path("foreign.zip"), path("out3")), BadInput);
}

} // namespace
} // namespace rekindle::test
