#pragma once

#include "core/bundle/bundle.h"
#include "core/run/job.h"

namespace rekindle {

// What the wizard was started with.
struct Settings {
    HomeLayout home;
    QString machineFile;
    QStringList profileFolders;
    QString workspace;
    Sources sources;
};

// The decisions that the pages collect, and the job that comes of them.
struct Session {
    explicit Session(Settings given);

    Row row() const;
    Plan plan(const Row& row) const;
    // Takes up the machine, choice and profiles that a workspace remembers.
    void reopen(const QString& root);
    // Makes the bundle the choice. Throws BadInput, and changes nothing, if it does not fit the machine.
    void chooseBundle(const OpenedBundle& bundle);
    // With `until`, it stops after the last step of that kind.
    void startJob(const QString& until = {});
    bool isRunning() const { return job && !job->status().isOver(); }
    QString workspaceRoot() const;

    Settings settings;
    Catalog catalog;
    std::optional<Machine> machine;
    Choice choice;
    // Empty for the row's own folder in the home.
    QString workspace;
    int jobs = 0;
    bool gentle = true;
    std::unique_ptr<Job> job;
    std::function<void(bool running)> runningChanged = [](bool) {};
    // Trouble outside any job, for the bug report.
    QStringList notes;
};

} // namespace rekindle
