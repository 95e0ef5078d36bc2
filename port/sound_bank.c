#include "port/sound_bank.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static size_t bytes_of(struct clip clip)
{
    return (size_t)clip.count * sizeof *clip.samples;
}

static void unload(struct sound_bank *bank, struct sound_file *file)
{
    bank->bytes -= bytes_of(file->clip);
    free(file->clip.samples);
    file->clip = (struct clip){0};
    file->state = SOUND_FILE_UNREAD;
}

static struct sound_file *longest_unused(struct sound_bank *bank, const struct mixer *mixer,
                                         bool with_samples)
{
    struct sound_file *oldest = NULL;
    for (struct sound_file *file = bank->files; file < bank->files + bank->count; file++) {
        if (file->kind == SOUND_EFFECT && file->state != SOUND_FILE_AWAITED &&
            (file->clip.samples || !with_samples) &&
            (!oldest || file->asked_at < oldest->asked_at) &&
            !mixer_is_playing(mixer, &file->clip)) {
            oldest = file;
        }
    }
    return oldest;
}

struct sound_file *sound_bank_find(struct sound_bank *bank, const struct mixer *mixer,
                                   enum sound_kind kind, const char *name)
{
    size_t length = strnlen(name, SOUND_NAME_SIZE);
    if (length == SOUND_NAME_SIZE) {
        return NULL;
    }
    uint32_t hash = XXH32(name, length, 0);
    for (int i = 0; i < bank->count; i++) {
        struct sound_file *file = &bank->files[i];
        if (bank->hashes[i] == hash && file->kind == kind && strcmp(file->name, name) == 0) {
            return file;
        }
    }
    struct sound_file *file = bank->count < SOUND_FILES_MAX ? &bank->files[bank->count++]
                                                            : longest_unused(bank, mixer, false);
    if (file) {
        unload(bank, file);
        file->kind = kind;
        memcpy(file->name, name, length + 1);
        bank->hashes[file - bank->files] = hash;
    }
    return file;
}

void sound_bank_store(struct sound_bank *bank, const struct mixer *mixer, struct sound_file *file,
                      struct clip clip)
{
    bank->bytes += bytes_of(clip);
    for (struct sound_file *spare;
         bank->bytes > SOUND_BANK_BYTES && (spare = longest_unused(bank, mixer, true));) {
        unload(bank, spare);
    }
    file->clip = clip;
    file->state = SOUND_FILE_READY;
}

void sound_bank_free(struct sound_bank *bank)
{
    for (int i = 0; i < bank->count; i++) {
        unload(bank, &bank->files[i]);
    }
}
