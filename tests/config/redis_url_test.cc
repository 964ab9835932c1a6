#include "config/redis_url.h"

#include "config/options.h"
#include "config/text.h"
#include "fmt/format.h"
#include "tests/support/fixture.h"

namespace kernpick::config {
namespace {

using testing::FailsWith;

TEST(RedisUrl, ReadsEveryPart) {
  const RedisUrl url =
      RedisUrl::Parse(" Valkey://me:a%3Fb@c/d@[::1]:7000/2?prefix=x%26y&timeout=250ms&local=off\n")
          .value();
  EXPECT_EQ(std::tie(url.user, url.password, url.prefix), std::tuple("me", "a?b@c/d", "x&y"));
  EXPECT_EQ(std::tuple(url.Server(), url.database, url.timeout_seconds, url.local),
            std::tuple("[::1]:7000", 2, 0.25, "off"));
  EXPECT_EQ(RedisUrl::Parse("redis://Cache_1.example/").value().Server(), "cache_1.example:6379");
  EXPECT_EQ(RedisUrl::Parse("redis://word@host").value().password, "word");
}

TEST(RedisUrl, PrintsWithoutItsPassword) {
  for (const auto& [text, shown] :
       {std::pair(" 'Valkey://me:s@e/same@h:7000/2?prefix=p' ", "Valkey://***@h:7000/2?prefix=p"),
        {"redis://sesame@host", "redis://***@host"},
        {"redis://host/1", "redis://host/1"}}) {
    EXPECT_EQ(fmt::format("{}", RedisUrl::Parse(text).value()), shown);
  }
}

TEST(RedisUrl, AMalformedOneIsRefusedAtAssignmentWithoutItsPassword) {
  for (const auto& [text, cause] :
       {std::pair("redis://:sesame@", "no host"),
        {"redis://me:sesame", "port"},
        {"redis://:sesame@host:65536", "port"},
        {"redis://:sesame@host:0", "port"},
        {"redis://:sesame@a host", "host is not"},
        {"redis://:sesame@[::1", "IPv6"},
        {"redis://:sesame@host/jobs", "database"},
        {"redis://:sesame@host/-1", "database"},
        {"redis://:sesame%zz@host", "%25"},
        {"redis://:sesame%4@host", "%25"},
        {"redis://host?password=sesame", "not prefix, timeout, local or confirm"},
        {"redis://host?prefix=sesame@b", "%40"},
        {"redis://host?prefix=a&prefix=sesame", "twice"},
        {"redis://host?sesame", "no value"},
        {"redis://:sesame@host?timeout=0", "timeout"},
        {"redis://:sesame@host?timeout=unlimited", "timeout"},
        {"redis://:sesame@host?local=", "local"},
        {"redis://:ses\name@host", "control character"},
        {"redis:/:sesame@host", "://"},
        {"redis//:sesame@host", "://"},
        {":sesame@host:7000", "://"},
        {"host:6379", "://"},
        {"redis://:sesame@host?confirm=2", "confirm"},
        {"rediss://:sesame@host", "TLS"}}) {
    const absl::Status status = kCache.Check(std::string(text)).status();
    EXPECT_TRUE(FailsWith(status, cause)) << text;
    EXPECT_FALSE(FailsWith(status, "sesame")) << text;
  }
  EXPECT_TRUE(kCache.Check(std::string("redis/records")).ok());
}

TEST(RedisUrl, AnAddressWithNoSchemeOrAWrongOneIsNeverAFolder) {
  for (const std::string text : {":sesame@host:7000/2",
                                 ":sesame@host",
                                 "me:sesame@host/2",
                                 "me:x/sesame@host",
                                 "x/sesame@host:7000",
                                 "/sesame@[::1]:7000",
                                 ":x://sesame@host",
                                 "//:sesame@host",
                                 "//me:sesame@host/1",
                                 "/home/me/:sesame@host",
                                 " ':sesame@host/2' ",
                                 "reddis://:sesame@host",
                                 "reddis:/:sesame@host",
                                 "reddis//:sesame@host",
                                 "redis;//:sesame@host",
                                 "redis/:sesame@host",
                                 "https://me:sesame@host",
                                 "redis+sentinel://:sesame@host:26379/0",
                                 "unix:///run/redis.sock?password=sesame",
                                 "/run/redis.sock?password=sesame",
                                 "host:7000,password=sesame",
                                 "host,ssl=false,Password=x@sesame",
                                 "host;pwd=sesame",
                                 "host=h port=7000 password = sesame",
                                 R"({"host": "h", "password": "sesame"})",
                                 "redis-cli -h host -a sesame"}) {
    const absl::Status status = kCache.Check(text).status();
    EXPECT_TRUE(FailsWith(status, "write it as redis://")) << text;
    EXPECT_FALSE(FailsWith(status, "sesame")) << text;
    // As when it follows a misspelt flag.
    EXPECT_EQ(HidePasswords("unrecognized: --cahce " + text).find("sesame"), text.npos) << text;
  }
  for (const std::string text : {"sesame@host", "sesame@10.0.0.1/2", "reddis//sesame@host",
                                 "host:7000:sesame", "host:6380/2"}) {
    const absl::Status status = kCache.Check(text).status();
    EXPECT_TRUE(FailsWith(status, "write it as redis://")) << text;
    EXPECT_FALSE(FailsWith(status, "sesame")) << text;
  }
}

TEST(RedisUrl, AFolderMayLookALittleLikeOne) {
  for (const std::string text : {"/home/me@corp.example/cache", "build@2/cache", "runs/me@corp",
                                 "2026-01-02T12:30:00/cache", "/runs/12:30/job@2", "runs/a:2026",
                                 "/runs/pass=forward", "passwords", "./host:6379", "./me@host"}) {
    EXPECT_FALSE(RedisUrl::Parse(text).ok()) << text;
    EXPECT_TRUE(kCache.Check(text).ok()) << text;
    EXPECT_EQ(HidePasswords(text), text);
  }
}

TEST(RedisUrl, PasswordsAreHiddenLineByLine) {
  EXPECT_EQ(HidePasswords("a@b redis://me:p@s s@host/1\nc@d x://y"),
            "a@b redis://***@host/1\nc@d x://y");
  EXPECT_EQ(Quote("redis://:sesame@host"), R"("redis://***@host")");
}

}  // namespace
}  // namespace kernpick::config
