import { allCharts, exportName } from '@/lib/charts/catalogue';
import { exportChart } from '@/lib/charts/export';

export const dynamic = 'force-static';
export const dynamicParams = false;

interface Params {
  readonly file: string;
}

export async function generateStaticParams(): Promise<Params[]> {
  return (await allCharts()).flatMap((group) =>
    group.machines.map((machine) => ({ file: exportName(group, machine) })),
  );
}

export async function GET(_: Request, { params }: { params: Promise<Params> }): Promise<Response> {
  const { file } = await params;
  for (const group of await allCharts()) {
    const machine = group.machines.find((each) => exportName(group, each) === file);
    if (!machine) continue;
    const headers = { 'Content-Type': 'application/json; charset=utf-8' };
    return new Response(exportChart(machine, group.delayUnit), { headers });
  }
  return new Response('There is no such chart.', { status: 404 });
}
