// A plugin for qemu-user that counts the instructions of a program with one thread.
//
//     qemu-arm -plugin instruction_counter.so[,profile=FILE] PROGRAM
//
// The total goes to stderr at the end. FILE gets a line `COUNT ADDRESS` for each block of code that
// ran between the program's first and last readings of the counter, and then the process's map.
#include "tools/instruction_counter.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Debian ships no qemu-plugin.h. This is the part of its version 1 that is used here.
#define EXPORTED __attribute__((visibility("default")))
enum { QEMU_PLUGIN_INLINE_ADD_U64 };
struct qemu_plugin_tb;
struct qemu_plugin_insn;
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *tb);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *tb, size_t index);
void *qemu_plugin_insn_haddr(const struct qemu_plugin_insn *insn);
void qemu_plugin_register_vcpu_tb_exec_inline(struct qemu_plugin_tb *tb, int op, void *counter,
                                              uint64_t amount);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id,
                                           void (*call)(uint64_t id, struct qemu_plugin_tb *tb));
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id,
                                          void (*call)(uint64_t id, unsigned cpu, int64_t number,
                                                       uint64_t first, ...));
void qemu_plugin_register_atexit_cb(uint64_t id, void (*call)(uint64_t id, void *data), void *data);
EXPORTED int qemu_plugin_install(uint64_t id, const void *info, int count, char **arguments);
EXPORTED const int qemu_plugin_version = 1;

struct block {
    struct block *next;
    void *address;
    uint64_t count, at_first_reading, at_last_reading;
};

// QEMU gives these callbacks no context.
static uint64_t total, readings;
static int answers;
static FILE *profile;
static struct block *blocks;

static void count_block(uint64_t id, struct qemu_plugin_tb *tb)
{
    (void)id;
    size_t length = qemu_plugin_tb_n_insns(tb);
    qemu_plugin_register_vcpu_tb_exec_inline(tb, QEMU_PLUGIN_INLINE_ADD_U64, &total, length);
    struct block *block = profile ? calloc(1, sizeof *block) : NULL;
    if (block) {
        block->address = qemu_plugin_insn_haddr(qemu_plugin_tb_get_insn(tb, 0));
        block->next = blocks;
        blocks = block;
        qemu_plugin_register_vcpu_tb_exec_inline(tb, QEMU_PLUGIN_INLINE_ADD_U64, &block->count,
                                                 length);
    }
}

// Runs before the system call does, so the pipe has the answer in time.
static void answer_reading(uint64_t id, unsigned cpu, int64_t number, uint64_t first, ...)
{
    (void)id, (void)cpu, (void)number;
    if (first != INSTRUCTION_COUNTER_FD) {
        return;
    }
    for (struct block *block = blocks; block; block = block->next) {
        block->at_first_reading = readings ? block->at_first_reading : block->count;
        block->at_last_reading = block->count;
    }
    readings++;
    if (write(answers, &total, sizeof total) != sizeof total) {
        abort();
    }
}

static void write_profile(void)
{
    for (const struct block *block = blocks; block; block = block->next) {
        uint64_t count = block->at_last_reading - block->at_first_reading;
        if (count) {
            fprintf(profile, "%" PRIu64 " %p\n", count, block->address);
        }
    }
    FILE *map = fopen("/proc/self/maps", "r");
    if (map) {
        for (int letter; (letter = getc(map)) != EOF;) {
            putc(letter, profile);
        }
        fclose(map);
    }
    fclose(profile);
}

static void finish(uint64_t id, void *data)
{
    (void)id, (void)data;
    fprintf(stderr, "%" PRIu64 " instructions\n", total);
    if (profile) {
        write_profile();
    }
}

int qemu_plugin_install(uint64_t id, const void *info, int count, char **arguments)
{
    (void)info;
    static const char key[] = "profile=";
    if (count && strncmp(arguments[0], key, strlen(key)) == 0) {
        profile = fopen(arguments[0] + strlen(key), "w");
    }
    int ends[2];
    if ((count && !profile) || pipe(ends) || dup2(ends[0], INSTRUCTION_COUNTER_FD) < 0) {
        return -1;
    }
    answers = ends[1];
    qemu_plugin_register_vcpu_tb_trans_cb(id, count_block);
    qemu_plugin_register_vcpu_syscall_cb(id, answer_reading);
    qemu_plugin_register_atexit_cb(id, finish, NULL);
    return 0;
}
