export const PHOTO_TYPES = ['image/jpeg', 'image/png'] as const;
export const PHOTO_MIN_SIDE = 120;
export const PHOTO_MAX_BYTES = 25 * 1024 * 1024;
export const PHOTO_MAX_PIXELS = 100_000_000;

/** The widths at which a picture is served, through `?w=`. */
export const IMAGE_WIDTHS = [160, 480, 800, 1200] as const;

export const DOCUMENT_EXTENSIONS = ['.pdf', '.docx', '.xlsx', '.jpg', '.jpeg', '.png'] as const;
export const DOCUMENT_MAX_BYTES = 25 * 1024 * 1024;

export const UPLOAD_KINDS = ['photo', 'panorama', 'document'] as const;
export type UploadKind = (typeof UPLOAD_KINDS)[number];
