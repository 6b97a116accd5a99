import { type ReactNode, useEffect, useState } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import { MAX_PICTURE_MEGABYTES, MEGABYTE } from '../../shared/files/limits.ts';
import { useShell } from '../app/shell.ts';
import { type Bound, Field } from '../editor/forms/fields.tsx';
import { appWords } from '../locales/app.ts';
import { formWords } from '../locales/editor.ts';
import { useWords } from '../locales/language.tsx';
import { portraitWords as words } from '../locales/workshop.ts';
import { Button, CloseButton } from '../ui/Button.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Modal } from '../ui/Modal.tsx';

/** Sharp on the largest token, and small enough for a pack to carry a boxful. */
const SIDE = 384;
const CLOSEST_ZOOM = 6;

interface Photo {
  image: ImageBitmap;
  address: string;
}

async function cropped(image: ImageBitmap, { x, y, width, height }: Area): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const brush = canvas.getContext('2d');
  if (!brush) throw new Error('No 2D canvas');
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(image, x, y, width, height, 0, 0, SIDE, SIDE);
  // A browser that cannot write WebP gives a PNG.
  const blob = await canvas.convertToBlob({ type: 'image/webp', quality: 0.88 });
  return new Uint8Array(await blob.arrayBuffer());
}

function CropDialog({
  photo,
  onCrop,
  onClose,
}: {
  photo: Photo;
  onCrop(area: Area): void;
  onClose(): void;
}): ReactNode {
  const { t } = useWords();
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area | null>(null);
  const actions = (
    <>
      <Button onClick={onClose}>{t(appWords.cancel)}</Button>
      <Button data-crop tone="primary" disabled={!area} onClick={() => area && onCrop(area)}>
        {t(words.keep)}
      </Button>
    </>
  );
  return (
    <Modal title={t(words.portrait)} className="crop-dialog" actions={actions} onClose={onClose}>
      <div className="crop-frame">
        <Cropper
          image={photo.address}
          aspect={1}
          cropShape="round"
          showGrid={false}
          crop={offset}
          zoom={zoom}
          maxZoom={CLOSEST_ZOOM}
          keyboardStep={8}
          cropperProps={{ role: 'application', 'aria-label': t(words.howTo) }}
          disableAutomaticStylesInjection
          onCropChange={setOffset}
          onZoomChange={setZoom}
          onCropAreaChange={(_share, pixels) => setArea(pixels)}
        />
      </div>
      <label className="slider">
        {t(words.zoom)}
        <input
          type="range"
          min={1}
          max={CLOSEST_ZOOM}
          step={0.1}
          value={zoom}
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
      <small className="muted">{t(words.howTo)}</small>
    </Modal>
  );
}

/** Any picture, chosen or dropped, and then cropped to the round of a token. */
export function PortraitField({ value, onChange }: Bound<string | undefined>): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [photo, setPhoto] = useState<Photo | null>(null);
  const [fault, setFault] = useState('');
  useEffect(() => () => URL.revokeObjectURL(photo?.address ?? ''), [photo]);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_PICTURE_MEGABYTES * MEGABYTE)
      return setFault(t(words.tooHeavy, { megabytes: MAX_PICTURE_MEGABYTES }));
    const image = await createImageBitmap(file).catch(() => null);
    setFault(image ? '' : t(words.unreadable, { name: file.name }));
    if (image) setPhoto({ image, address: URL.createObjectURL(file) });
  }

  async function keep({ image }: Photo, area: Area): Promise<void> {
    setPhoto(null);
    const reply = await ask('pictures.add', { bytes: await cropped(image, area) });
    if (reply?.picture) onChange(reply.picture.hash);
    else setFault(reply?.problems.map(({ message }) => message).join(' ') ?? '');
  }

  return (
    <Field label={t(words.portrait)}>
      {(id) => (
        <>
          <div className="row tight" data-portrait-field>
            <FileButton
              id={id}
              className="art-button grow"
              icon="photo-camera"
              accept="image/*"
              onFile={open}
              onDragOver={(event) => event.preventDefault()}
              onDrop={(event) => {
                event.preventDefault();
                void open(event.dataTransfer.files[0]);
              }}
            >
              {t(formWords.choose)}
            </FileButton>
            {value && <CloseButton aria-label={t(formWords.remove)} onClick={() => onChange(undefined)} />}
          </div>
          {fault && (
            <small className="refused" role="alert">
              {fault}
            </small>
          )}
          {photo && (
            <CropDialog photo={photo} onCrop={(area) => keep(photo, area)} onClose={() => setPhoto(null)} />
          )}
        </>
      )}
    </Field>
  );
}
