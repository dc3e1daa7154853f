import { messageOf } from '../../core/errors.js';

const STORAGE_KEY = 'camera';
const CONSTRAINTS = { width: { ideal: 1920 }, height: { ideal: 1080 }, frameRate: { ideal: 30 } };
const ERROR_MESSAGES: Readonly<Record<string, string>> = {
  NotAllowedError: 'The browser does not allow the page a camera. Allow it in the address bar, and reload.',
  NotFoundError: 'The browser finds no camera. Plug one in, and reload the page.',
  NotReadableError: 'Another program has the camera. Close it, and reload the page.',
};

/** The camera, played in a video element. A list chooses among several, and the browser remembers the choice. */
export class Webcam {
  private stream: MediaStream | undefined;
  private isStopped = false;

  constructor(
    private readonly video: HTMLVideoElement,
    private readonly list: HTMLSelectElement,
    private readonly onProblem: (message: string) => void,
  ) {
    list.onchange = () => {
      localStorage.setItem(STORAGE_KEY, list.value);
      void this.start();
    };
    navigator.mediaDevices.ondevicechange = () =>
      void (this.stream?.active ? this.listCameras() : this.start());
  }

  /** Changes with each camera that is started. */
  get id(): string | undefined {
    return this.stream?.id;
  }

  async start(): Promise<void> {
    this.release();
    if (this.isStopped) return;
    try {
      this.stream = await openCamera(localStorage.getItem(STORAGE_KEY));
      if (this.isStopped) return this.release();
      this.stream.getVideoTracks()[0].onended = () => this.onProblem('The camera is gone. Plug it in again.');
      this.video.srcObject = this.stream;
    } catch (error) {
      this.onProblem(
        ERROR_MESSAGES[(error as Error).name] ??
          `The camera did not start (${messageOf(error)}). Reload the page.`,
      );
    }
    await this.listCameras();
  }

  /** Stops the camera, and ignores any later `start`. */
  stop(): void {
    this.isStopped = true;
    this.release();
  }

  private release(): void {
    for (const track of this.stream?.getTracks() ?? []) track.stop();
  }

  private async listCameras(): Promise<void> {
    const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(
      ({ kind }) => kind === 'videoinput',
    );
    const used = this.stream?.getVideoTracks()[0].getSettings().deviceId;
    this.list.replaceChildren(
      ...cameras.map(
        ({ label, deviceId }) => new Option(label || 'Camera', deviceId, false, deviceId === used),
      ),
    );
  }
}

/** The chosen one if it is still there, and else any. */
async function openCamera(chosen: string | null): Promise<MediaStream> {
  const open = (deviceId?: ConstrainDOMString): Promise<MediaStream> =>
    navigator.mediaDevices.getUserMedia({ video: { ...CONSTRAINTS, deviceId } });
  return chosen ? open({ exact: chosen }).catch(() => open()) : open();
}
