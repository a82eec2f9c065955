// A job system for Jolt that ThreadSanitizer can follow. Jolt's own pool is in the library, which
// is not instrumented, so every job would seem to race with the game's thread.
#ifndef TESTS_ENGINES_JOLT_JOBS_H
#define TESTS_ENGINES_JOLT_JOBS_H

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystem.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <condition_variable>
#include <deque>
#include <thread>
#include <vector>

// What the library copies and frees would be seen, but not the atomics by which it orders that. And
// by Jolt's design, a step listener queries the broad phase with all bodies locked, while a ray
// locks bodies within its query. Both only read the tree, but TSan would call it an inversion.
// This runs before TSan is ready, so it must not be instrumented.
// NOLINTBEGIN(bugprone-reserved-identifier): TSan looks for this name
extern "C" __attribute__((used, no_sanitize("thread"))) inline const char *
__tsan_default_options() {
    return "ignore_interceptors_accesses=1:detect_deadlocks=0";
}
// NOLINTEND(bugprone-reserved-identifier)

class Jobs final : JPH::JobSystem {
public:
    explicit Jobs(int count) {
        for (int i = 0; i < count; i++) {
            workers.emplace_back([this] { work_until([this] { return is_over; }); });
        }
    }

    ~Jobs() override {
        change([this] { is_over = true; });
        for (std::thread &worker : workers) {
            worker.join();
        }
    }

    JPH::EPhysicsUpdateError update(JPH::PhysicsSystem &system, JPH::TempAllocator &scratch) {
        JPH::EPhysicsUpdateError error = system.Update(1.0F / 60, 1, &scratch, this);
        made.clear();
        return error;
    }

private:
    // An update has one barrier, which is passed once no job is queued or running.
    struct AllJobs final : Barrier {
        void AddJob(const JobHandle & /*job*/) override {}
        void AddJobs(const JobHandle * /*jobs*/, JPH::uint /*count*/) override {}
        void OnJobFinished(Job * /*job*/) override {}
    };

    template <class Edit> void change(Edit edit) {
        std::lock_guard<std::mutex> lock(mutex);
        edit();
        has_changed.notify_all();
    }

    template <class Test> void work_until(Test is_done) {
        for (;;) {
            std::unique_lock<std::mutex> lock(mutex);
            has_changed.wait(lock, [&] { return is_done() || !queue.empty(); });
            if (queue.empty()) {
                return;
            }
            Job *job = queue.front();
            queue.pop_front();
            lock.unlock();
            job->Execute();
            change([this] { unfinished--; });
        }
    }

    JobHandle CreateJob(const char *name, JPH::ColorArg colour, const JobFunction &work,
                        JPH::uint32 dependencies) override {
        std::unique_lock<std::mutex> lock(mutex);
        JobHandle job(
            &made.emplace_back(name, colour, static_cast<JobSystem *>(this), work, dependencies));
        lock.unlock();
        if (dependencies == 0) {
            QueueJob(job.GetPtr());
        }
        return job;
    }

    void QueueJob(Job *job) override {
        QueueJobs(&job, 1);
    }

    void QueueJobs(Job **jobs, JPH::uint count) override {
        change([&] {
            queue.insert(queue.end(), jobs, jobs + count);
            unfinished += count;
        });
    }

    void WaitForJobs(Barrier * /*barrier*/) override {
        work_until([this] { return unfinished == 0; });
    }

    int GetMaxConcurrency() const override {
        return static_cast<int>(workers.size()) + 1;
    }

    Barrier *CreateBarrier() override {
        return &all_jobs;
    }

    void DestroyBarrier(Barrier * /*barrier*/) override {}
    void FreeJob(Job * /*job*/) override {}

    std::mutex mutex;
    std::condition_variable has_changed;
    std::deque<Job> made;
    std::deque<Job *> queue;
    unsigned unfinished = 0;
    bool is_over = false;
    AllJobs all_jobs;
    std::vector<std::thread> workers;
};

#endif
