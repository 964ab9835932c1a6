// The selector on a real server, in health and in each fault.
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <thread>

#include "algo_cache/exchange.h"
#include "algo_cache/selector.h"
#include "algo_cache/store/record.h"
#include "algo_cache/store/redis_store.h"
#include "config/options.h"
#include "fmt/format.h"
#include "gmock/gmock.h"
#include "tests/algo_cache/store/server.h"
#include "tests/support/fixture.h"
#include "tests/support/scripted.h"

namespace kernpick::algo_cache::store {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::IsOk;
using ::testing::Not;
using testing::Server;

const std::string kName = MeasurementsName({"bench", "scripted 1"});

class Redis : public testing::Fixture {
 protected:
  Redis() {
    EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
    EXPECT_TRUE(IsOk(config::kDeterministicKernel.Set(true)));
  }

  void Use(const Server& server, std::string_view node, std::string_view timeout = "60",
           std::string_view credentials = "") const {
    const std::string rest =
        fmt::format("?timeout={}&local={}", timeout, (folder_ / node).string());
    ASSERT_TRUE(IsOk(config::kCache.Set(server.Url(rest, credentials))));
  }

  // A race here would be won by `fastest`.
  static std::string Choice(Selector& selector, std::string_view fastest, int64_t size = 1) {
    const auto seconds = [&](std::string_view name) { return name == fastest ? 1e-3 : 2e-3; };
    const testing::ScriptedProblem problem(
        {{"a", {seconds("a")}}, {"b", {seconds("b")}}, {"c", {seconds("c")}, {false}}}, size);
    const Explanation why = selector.Explain(problem).value();
    return fmt::format("{} by {}", why.algorithm, ChoiceSourceName(why.source));
  }

  // In a new process.
  static std::string Choice(std::string_view fastest, int64_t size = 1) {
    Selector selector;
    return Choice(selector, fastest, size);
  }

  static void ExpectRaces(Selector& selector, int64_t first, int64_t end) {
    for (int64_t size = first; size < end; ++size)
      EXPECT_EQ(Choice(selector, "b", size), "b by benchmark");
  }

  static void ExpectToGoOnWithOneWarning(const std::string& cause) {
    Selector selector;
    ExpectRaces(selector, 100, 110);
    EXPECT_THAT(TakeWarnings(), ElementsAre(AllOf(HasSubstr(cause), Not(HasSubstr("sesame")))));
  }
};

TEST_F(Redis, ANewNodeTakesTheServersAndAWarmOneAsksNothing) {
  Server server;
  Use(server, "first");
  EXPECT_EQ(Choice("b"), "b by benchmark");
  Use(server, "second");
  EXPECT_EQ(Choice("a"), "b by store");
  server.TakeConnectionCount();
  for (const char* node : {"first", "second"}) {
    Use(server, node);
    EXPECT_EQ(Choice("a"), "b by store");
  }
  EXPECT_EQ(server.TakeConnectionCount(), 0);
}

TEST_F(Redis, ACopyThatDoesNotSufficeIsRefreshed) {
  const Server server;
  Use(server, "first");
  EXPECT_EQ(Choice("b"), "b by benchmark");
  ASSERT_TRUE(IsOk(config::kDeterministicKernel.Set(false)));
  Use(server, "second");
  EXPECT_EQ(Choice("c"), "c by benchmark");
  Use(server, "first");
  EXPECT_EQ(Choice("a"), "c by store");
}

TEST_F(Redis, AnAdoptedDecisionReplacesAnEarlierOneAndFillsTheStore) {
  ASSERT_TRUE(IsOk(config::kCache.Set("off")));
  Selector owner;
  Selector other;
  EXPECT_EQ(Choice(owner, "b"), "b by benchmark");
  EXPECT_EQ(Choice(other, "a"), "a by benchmark");
  Exchange(other).Adopt(Exchange(owner).Export("bench", "scripted 1"));
  const Server server;
  Use(server, "first");
  EXPECT_EQ(Choice(other, "a"), "b by store");
  Use(server, "second");
  EXPECT_EQ(Choice("a"), "b by store");
}

TEST_F(Redis, ConfirmingRefillsTheServerOrTakesItsNewDecision) {
  const Server server;
  Use(server, "warm");
  for (const int64_t size : {1, 2}) EXPECT_EQ(Choice("b", size), "b by benchmark");
  server.Ask({"FLUSHALL"});
  Use(server, "new");
  EXPECT_EQ(Choice("a", 2), "a by benchmark");
  Use(server, "warm", "60&confirm=yes");
  EXPECT_EQ(Choice("a", 1), "b by store");
  EXPECT_EQ(Choice("b", 2), "a by store");
  EXPECT_THAT(server.Ask({"INFO", "keyspace"}), HasSubstr("keys=4"));
}

TEST_F(Redis, EachDatabaseAndPrefixIsAStoreOfItsOwn) {
  const Server server;
  for (const char* rest : {"/3?", "?prefix=a%20job:&", "/?"}) {
    ASSERT_TRUE(IsOk(config::kCache.Set(server.Url(rest) + "timeout=60&local=" + cache_.string())));
    EXPECT_EQ(Choice("b"), "b by benchmark") << rest;
  }
  EXPECT_THAT(server.Ask({"INFO", "keyspace"}), HasSubstr("db3:keys=2"));
  for (const std::string prefix : {"a job:v1:", "kernpick:v1:"})
    EXPECT_TRUE(DecodeAny(kName, server.Ask({"GET", prefix + kName})));
}

TEST_F(Redis, LogsInWithAPasswordOrAsAUser) {
  const Server server({"--requirepass", "open@ses/ame", "--user", "job", "on", ">sesame",
                       "~kernpick:*", "+getrange", "+set"});
  Use(server, "first", "60", ":open%40ses/ame@");
  EXPECT_EQ(Choice("b"), "b by benchmark");
  Use(server, "second", "60", "job:sesame@");
  EXPECT_EQ(Choice("a"), "b by store");
  EXPECT_EQ(Choice("a", 2), "a by benchmark");
}

TEST_F(Redis, AnotherPasswordOrNone) {
  const Server server({"--requirepass", "other"});
  Use(server, "first", "60", ":sesame@");
  ExpectToGoOnWithOneWarning("does not accept the user and password");
  Use(server, "second");
  ExpectToGoOnWithOneWarning("NOAUTH");
}

TEST_F(Redis, AFailureIsNotTriedAgainForEachProblem) {
  // This server's refusal quotes the password.
  Server server({"--rename-command", "AUTH", ""});
  Use(server, "node", "60", ":sesame@");
  server.TakeConnectionCount();
  ExpectToGoOnWithOneWarning("does not accept");
  EXPECT_EQ(server.TakeConnectionCount(), 1);
}

TEST_F(Redis, DownAndWhatIsMeasuredMeanwhileIsKeptButNoDecision) {
  Server server;
  server.Kill();
  Use(server, "node");
  ExpectToGoOnWithOneWarning("refused");
  server.Start();
  EXPECT_EQ(Choice("a", 100), "b by store");
  Use(server, "other");
  EXPECT_EQ(Choice("a", 101), "a by benchmark");
  Use(server, "node");
  EXPECT_EQ(Choice("b", 101), "a by store");
}

TEST_F(Redis, Frozen) {
  const Server server;
  server.Freeze();
  Use(server, "node", "50ms");
  ExpectToGoOnWithOneWarning("does not answer in time");
}

TEST_F(Redis, KilledMidRunAndUsedAgainOnceItIsBack) {
  Server server;
  Use(server, "node", "300ms");
  Selector selector;
  ExpectRaces(selector, 1, 3);
  server.Kill();
  ExpectRaces(selector, 3, 9);
  server.Start();
  for (int64_t size = 9; !server.Ask({"INFO", "keyspace"}).ends_with("=0\r\n"); ++size) {
    ASSERT_LT(size, 600);
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    ExpectRaces(selector, size, size + 1);
  }
  // The pause may have ended between a problem's read and its write. Only a read ends the outage.
  ExpectRaces(selector, 600, 601);
  EXPECT_EQ(TakeWarnings().size(), 1U);
  server.Kill();
  ExpectRaces(selector, 700, 703);
  EXPECT_EQ(TakeWarnings().size(), 1U);
}

TEST_F(Redis, AConnectionThatTheServerHasClosedIsNoFault) {
  Server server;
  Use(server, "node");
  Selector selector;
  ExpectRaces(selector, 1, 2);
  server.Ask({"CLIENT", "KILL", "TYPE", "normal"});
  server.TakeConnectionCount();
  ExpectRaces(selector, 2, 4);
  EXPECT_EQ(server.TakeConnectionCount(), 1);
}

TEST_F(Redis, OutOfMemoryItIsStillRead) {
  const Server server;
  Use(server, "first");
  EXPECT_EQ(Choice("b"), "b by benchmark");
  ASSERT_EQ(server.Ask({"CONFIG", "SET", "maxmemory", "1"}), "OK");
  Use(server, "second");
  Selector selector;
  ExpectRaces(selector, 2, 9);
  EXPECT_EQ(Choice(selector, "a"), "b by store");
  EXPECT_THAT(TakeWarnings(), ElementsAre(HasSubstr("OOM")));
}

TEST_F(Redis, GarbageOfAnyTypeIsAMissAndIsReplaced) {
  const Server server;
  const std::string decision =
      DecisionName({"bench", "scripted 1", "benchmark_kernel=true deterministic_kernel=true"});
  for (const std::string command : {"SET", "RPUSH"}) {
    server.Ask({"FLUSHALL"});
    for (const std::string& name : {kName, decision})
      server.Ask({command, "kernpick:v1:" + name, "garbage"});
    Use(server, command);
    EXPECT_EQ(Choice("b"), "b by benchmark");
    for (const std::string& name : {kName, decision})
      EXPECT_TRUE(DecodeAny(name, server.Ask({"GET", "kernpick:v1:" + name}))) << name;
  }
}

TEST_F(Redis, AnAnswerThatTricklesOrIsForeign) {
  for (const auto& [opening, timeout, cause] :
       {std::tuple("$99999\r\n", "0.1", "in time"),
        std::tuple("HTTP/1.1 400\r\n", "60", "not Redis's"),
        std::tuple("*2000000000\r\n", "60", "not Redis's")}) {
    int port = 0;
    const int listener = testing::BindLoopback(port);
    listen(listener, 8);
    const std::jthread impostor([&, text = std::string(opening)]() mutable {
      const int client = accept(listener, nullptr, nullptr);
      for (; send(client, text.data(), text.size(), MSG_NOSIGNAL) > 0; text = "x")
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
      close(client);
      close(listener);
    });
    ASSERT_TRUE(IsOk(config::kCache.Set(
        fmt::format("redis://127.0.0.1:{}?local=off&timeout={}", port, timeout))));
    ExpectToGoOnWithOneWarning(cause);
  }
}

// Gives each connection in turn its answers, one for each request, and then keeps it open in
// silence.
class ScriptedServer {
 public:
  explicit ScriptedServer(std::vector<std::vector<std::string>> connections)
      : listener_(testing::BindLoopback(port_)) {
    listen(listener_, 8);
    thread_ = std::thread([this, connections = std::move(connections)] {
      for (const std::vector<std::string>& answers : connections) Serve(answers);
    });
  }
  ~ScriptedServer() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
  }

  config::RedisUrl Url(double timeout, std::string password = "") const {
    return {.password = std::move(password),
            .host = "127.0.0.1",
            .port = port_,
            .timeout_seconds = timeout};
  }

 private:
  void Serve(const std::vector<std::string>& answers) const {
    const int client = accept(listener_, nullptr, nullptr);
    std::array<char, 4096> request;
    for (size_t i = 0; recv(client, request.data(), request.size(), 0) > 0; ++i) {
      if (i < answers.size()) send(client, answers[i].data(), answers[i].size(), MSG_NOSIGNAL);
    }
    close(client);
  }

  int port_ = 0;
  int listener_;
  std::thread thread_;
};

TEST_F(Redis, AfterAFailoverTheSameWriteReachesTheNewPrimary) {
  for (const std::string refusal : {"-READONLY x\r\n", "-LOADING x\r\n", "-MASTERDOWN x\r\n"}) {
    const ScriptedServer server({{"+OK\r\n", refusal}, {"+OK\r\n"}});
    RedisStore store(server.Url(60));
    for (int write = 0; write < 2; ++write) EXPECT_TRUE(IsOk(store.Put(kName, "x"))) << refusal;
  }
}

TEST_F(Redis, AConnectionThatWasRefusedAWriteIsNotKept) {
  const ScriptedServer server({{"-READONLY x\r\n", "-READONLY x\r\n"}, {"+OK\r\n"}});
  RedisStore store(server.Url(60));
  EXPECT_TRUE(testing::FailsWith(store.Put(kName, "x"), "READONLY"));
  EXPECT_TRUE(IsOk(store.Put(kName, "x")));
}

TEST_F(Redis, AConnectionThatAGatewayHasForgottenIsNoOutage) {
  const ScriptedServer server({{"+OK\r\n"}, {"$1\r\nx\r\n"}});
  RedisStore store(server.Url(2));
  EXPECT_TRUE(IsOk(store.Put(kName, "x")));
  EXPECT_EQ(store.Get(kName).value_or("failed"), "x");
}

TEST_F(Redis, ARefusedLoginNamesItsCauseButNotThePassword) {
  for (const auto& [answer, cause] :
       {std::pair("-ERR max number of clients reached\r\n", "max number of clients"),
        {"-WRONGPASS invalid username-password pair\r\n", "user and password"},
        {"-ERR invalid password\r\n", "user and password"},
        {"-ERR unknown command 'AUTH', with args beginning with: 'sesa\r\n", "unknown command"},
        {"-ERR no AUTH sesame here\r\n", "does not accept the connection"}}) {
    const ScriptedServer server({{std::string(answer)}});
    const absl::Status status = RedisStore(server.Url(60, "sesame")).Put(kName, "x");
    EXPECT_THAT(std::string(status.message()), AllOf(HasSubstr(cause), Not(HasSubstr("sesa"))));
  }
}

TEST_F(Redis, AForkedChildConnectsAnew) {
  Server server;
  RedisStore store(config::RedisUrl::Parse(server.Url("?timeout=60")).value());
  ASSERT_TRUE(IsOk(store.Put(kName, "parent")));
  server.TakeConnectionCount();
  const pid_t child = fork();
  if (child == 0) _exit(store.Put(kName, "child").ok() ? 0 : 1);
  waitpid(child, nullptr, 0);
  EXPECT_EQ(store.Get(kName).value(), "child");
  EXPECT_EQ(server.TakeConnectionCount(), 1);
}

}  // namespace
}  // namespace kernpick::algo_cache::store
