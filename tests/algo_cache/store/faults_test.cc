// The store on a file system that fails.
#include <sys/resource.h>

#include <cerrno>
#include <csignal>
#include <thread>

#include "algo_cache/store/directory_store.h"
#include "algo_cache/store/maintenance.h"
#include "algo_cache/store/record_store.h"
#include "config/scope.h"
#include "tests/algo_cache/store/keys.h"
#include "tests/support/fixture.h"

namespace kernpick::algo_cache::store {
namespace {

namespace fs = std::filesystem;

const MeasurementRecord kAnyRecord = {1, {{"fast", "", TrialStatus::kOk, 1e-3}}};

struct FailingFiles : FileSystem {
  FailingFiles(std::string failing, int error_number, int count)
      : call(std::move(failing)), error(error_number), times(count) {}

  bool Fails(std::string_view name) { return name == call && times-- > 0; }

  int Read(const std::string& path, size_t most, std::string& bytes) override {
    return Fails("read") ? error : FileSystem::Read(path, most, bytes);
  }
  int Create(const std::string& path, std::string_view bytes, const std::string& replaced,
             bool durable) override {
    if (!Fails("create")) return FileSystem::Create(path, bytes, replaced, durable);
    FileSystem::Create(path, bytes.substr(0, bytes.size() / 2), replaced, durable);
    return error;
  }
  int MakeFolders(const std::string& path) override {
    return Fails("mkdir") ? error : FileSystem::MakeFolders(path);
  }
  int List(const std::string& folder, std::vector<FileInfo>& files) override {
    return Fails("list") ? error : FileSystem::List(folder, files);
  }
  int Rename(const std::string& from, const std::string& to) override {
    return Fails("rename") ? error : FileSystem::Rename(from, to);
  }
  int Link(const std::string& from, const std::string& to) override {
    // NFS may repeat a call whose answer was lost.
    if (Fails("link twice")) FileSystem::Link(from, to);
    return Fails("link") ? error : FileSystem::Link(from, to);
  }

  std::string call;
  int error;
  int times;
};

class StoreFaults : public testing::Fixture {
 protected:
  static void UseFully(RecordStore& records) {
    records.WriteMeasurements(kKey, kAnyRecord);
    EXPECT_EQ(records.PublishDecision(kDecisionKey, "mine"), "mine");
    records.WriteMeasurements(kKey, kAnyRecord);
  }

  void ExpectOnlySoundFiles() const {
    const std::vector<FileReport> files = Survey(cache_).value();
    for (const FileReport& file : files) EXPECT_EQ(file.state, FileState::kSound) << file.path;
  }
};

TEST_F(StoreFaults, AReplacedRecordKeepsItsMode) {
  DirectoryStore store(cache_);
  const std::string name = MeasurementsName(kKey);
  ASSERT_TRUE(store.Put(name, "first").ok());
  const std::string path = store.List().value().at(0).path;
  for (const fs::perms mode : {fs::perms(0600), fs::perms(0666)}) {
    fs::permissions(path, mode);
    ASSERT_TRUE(store.Put(name, "next").ok());
    EXPECT_EQ(fs::status(path).permissions(), mode);
  }
}

TEST_F(StoreFaults, ALastingFaultCostsOneWarningAndLeavesNoDebris) {
  for (const char* call : {"read", "create", "mkdir", "rename", "link"}) {
    for (const int error : {EIO, ENOSPC, EDQUOT, EROFS, EACCES, EMFILE}) {
      SCOPED_TRACE(fmt::format("{} {}", call, error));
      fs::remove_all(cache_);
      FailingFiles files(call, error, 1000);
      RecordStore records(files);
      UseFully(records);
      const std::vector<std::string> warnings = TakeWarnings();
      ASSERT_EQ(warnings.size(), 1U);
      EXPECT_NE(warnings[0].find(std::generic_category().message(error)), std::string::npos);
      ExpectOnlySoundFiles();
    }
  }
}

TEST_F(StoreFaults, APassingFaultCostsNothing) {
  for (FailingFiles files : {FailingFiles("read", ESTALE, 2), FailingFiles("create", ESTALE, 2),
                             FailingFiles("create", ENOENT, 1), FailingFiles("rename", ESTALE, 1),
                             FailingFiles("link", ENOENT, 1), FailingFiles("link", EPERM, 1000),
                             FailingFiles("link twice", 0, 1), FailingFiles("list", EIO, 1000)}) {
    SCOPED_TRACE(files.call);
    fs::remove_all(cache_);
    RecordStore records(files);
    UseFully(records);
    EXPECT_EQ(records.PublishDecision(kDecisionKey, "second"), "mine");
    EXPECT_TRUE(RecordStore().ReadMeasurements(kKey));
    EXPECT_EQ(Records().size(), 2U);
  }
  FailingFiles stale("read", ESTALE, 2);
  EXPECT_TRUE(RecordStore(stale).ReadMeasurements(kKey));
}

TEST_F(StoreFaults, AStoreThatCannotBeWrittenIsStillRead) {
  RecordStore writer;
  UseFully(writer);
  FailingFiles files("create", EROFS, 1000);
  RecordStore reader(files);
  EXPECT_EQ(reader.PublishDecision(kDecisionKey, "other"), "mine");
  EXPECT_TRUE(reader.ReadMeasurements(kKey));
  EXPECT_EQ(TakeWarnings().size(), 1U);
}

TEST_F(StoreFaults, ARealWriteThatRunsOutOfRoomPublishesNothing) {
  rlimit usual = {};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny = {40, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  RecordStore().WriteMeasurements(kKey, kAnyRecord);
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_TRUE(Records().empty());
  EXPECT_EQ(TakeWarnings().size(), 1U);
}

TEST_F(StoreFaults, AllWhoFindADecisionUnreadableAgreeOnAnother) {
  for (const std::string_view unreadable : {"", "{\"format\":1,\"check", "{\"format\":2}"}) {
    for (int round = 0; round < 10; ++round) {
      fs::remove_all(cache_);
      RecordStore().PublishDecision(kDecisionKey, "lost");
      const std::string path = WriteFile(Records().at(0), unreadable);
      std::vector<std::string> adopted(4);
      std::vector<std::jthread> processes(adopted.size());
      for (size_t i = 0; i < adopted.size(); ++i) {
        processes[i] = std::jthread([&, i] {
          adopted[i] = RecordStore().PublishDecision(kDecisionKey, std::to_string(i));
        });
      }
      processes.clear();
      EXPECT_EQ(adopted, std::vector(4, RecordStore().PublishDecision(kDecisionKey, "late")));
      EXPECT_EQ(testing::ReadFile(path) == unreadable, IsOfNewerFormat(unreadable));
    }
  }
}

}  // namespace
}  // namespace kernpick::algo_cache::store
