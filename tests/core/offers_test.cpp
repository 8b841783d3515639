#include "core/resolve/offers.h"
#include "tests/support/sandbox.h"

namespace rekindle::test {
namespace {

QList<Offer> offersFor(const QString& machine, const QString& quickRow = {}) {
    return offersFrom(resolveMatrix(builtInCatalog(), sampleMachine(machine)),
                      [&](const Row& row) { return row.id == quickRow ? 60 : 600; });
}

TEST(Offers, AGtx1060SeesTheNewestBesideTheBestProvenAndWhy) {
    const QList<Offer> offers = offersFor("gtx1060");
    ASSERT_GE(offers.size(), 2);
    EXPECT_EQ(meritsText(offers[0]), "Recommended · Newest");
    EXPECT_EQ(evidenceLabel(offers[0].row), "Others report that it works");
    EXPECT_EQ(meritsText(offers[1]), "Best proven");
    EXPECT_EQ(evidenceLabel(offers[1].row), "Tested here, but not on your card");
    EXPECT_TRUE(holds(whyOffered(builtInCatalog(), offers[1], offers[0].row), "An older release"));
}

TEST(Offers, AGt710IsOfferedTheSourceRowThatWasRehearsed) {
    const QList<Offer> offers = offersFor("gt710");
    ASSERT_EQ(offers.size(), 3);
    EXPECT_EQ(offers[0].row.id, "pytorch-2.5.1-cu118-conda");
    EXPECT_EQ(offers[2].row.id, "tensorflow-2.14.1-cu118-wheel");
    EXPECT_EQ(meritsText(offers[1]), "Newest");
    const Row& compiled = offers[1].row;
    EXPECT_EQ(compiled.id, "pytorch-2.6.0-cu118-source");
    EXPECT_EQ(compiled.evidence, Evidence::Built);
    EXPECT_TRUE(holds(compiled.build.evidenceNote, "stood in"));
}

TEST(Offers, ARowIsCalledQuickestOnlyIfItIsMuchQuicker) {
    const auto isQuickest = [](const Offer& offer) { return offer.merits.contains(Merit::Quickest); };
    EXPECT_TRUE(std::ranges::none_of(offersFor("gt710"), isQuickest));
    const QList<Offer> offers = offersFor("gt710", "pytorch-1.11.0-cu112-conda");
    const auto quickest = std::ranges::find_if(offers, isQuickest);
    ASSERT_NE(quickest, offers.end());
    EXPECT_EQ(quickest->row.id, "pytorch-1.11.0-cu112-conda");
}

TEST(Offers, TheMacBooksSourceRowStandsBesideItsRewrittenOne) {
    QStringList ids;
    for (const Offer& offer : offersFor("macbook-2013"))
        ids << offer.row.id;
    EXPECT_EQ(ids.value(0), "pytorch-1.10.0-cu102-rewritten");
    EXPECT_TRUE(ids.contains("pytorch-1.10.2-cu102-source"));
}

TEST(Offers, EachWorksAndUsesTheCardIfTheRecommendationDoes) {
    for (const char* machine :
         {"gt710", "gt710-fermi", "gtx1060", "macbook-2013", "rtx5090", "windows-gtx970"}) {
        const QList<Offer> offers = offersFor(machine);
        ASSERT_FALSE(offers.isEmpty()) << machine;
        EXPECT_TRUE(offers.first().row.recommended);
        QSet<QString> ids;
        for (const Offer& offer : offers) {
            ids << offer.row.id;
            EXPECT_TRUE(offer.row.isOk() && offer.row.usesCard() == offers.first().row.usesCard()) << machine;
        }
        EXPECT_EQ(ids.size(), offers.size());
        EXPECT_LE(offers.size(), 3);
    }
}

} // namespace
} // namespace rekindle::test
